class-reading = جارٍ قراءة النتائج
class-none = لا نتائج في هذا النص.
class-caution = تدل النتيجة على أن جولة لُعبت وفق القواعد، لكنها لا تثبت من لعبها، ولا أنها تمّت بلا مساعدة.
class-name = الاسم
class-no-name = بلا اسم
class-stars = النجوم
class-notes = ملاحظات
class-deck = المجموعة
class-replay = سبقت رؤية هذه التوزيعة
refusal-class-deck-missing = المجموعة ليست على هذا الجهاز. يمكنك استيراد ملفها، أو لصق النتائج على الجهاز الذي أنشأتها عليه.
refusal-class-too-long =
    النص طويل جدًا. يمكن لصق ما يصل إلى { $max ->
        [zero] { $max } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $max } أحرف
        [many] { $max } حرفًا
       *[other] { $max } حرف
    } في كل مرة.
refusal-class-too-many =
    النتائج كثيرة جدًا. يمكن لصق ما يصل إلى { $max ->
        [zero] { $max } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتين
        [few] { $max } نتائج
        [many] { $max } نتيجة
       *[other] { $max } نتيجة
    } في كل مرة.
