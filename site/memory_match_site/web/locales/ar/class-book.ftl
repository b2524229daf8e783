class-menu = سجل الصف
class-menu-about = قراءة رموز الطلاب والاطلاع على ما يعرفونه
class-name = الاسم
class-no-name = بلا اسم
class-scan = مسح ضوئي
class-paste = لصق
class-words = الكلمات
class-empty = لم يُسلَّم شيء بعد
class-step-set = نعيّن مهمة ونعرض رمزها على الصف.
class-step-do = ينجز كل طالب المهمة ويحصل على رمز فيه نتيجته.
class-step-scan = نضغط «مسح ضوئي»، ويعرض الطلاب رموزهم على الكاميرا.
class-set-task = تعيين مهمة
class-handed-in = سلّم { $part } من { $whole }
class-not-yet = ليس بعد
class-tries =
    { $count ->
        [zero] { $count } محاولة
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $count } محاولات
        [many] { $count } محاولة
       *[other] { $count } محاولة
    }
class-key-tries = أكثر من محاولة: تظهر الأخيرة
class-replay = سبقت رؤية هذه التوزيعة
class-copied = وصلت الجولة نفسها باسم آخر
class-key-game = النجوم لتذكّر أماكن البطاقات، لا لمعرفة الكلمات.
class-caution = تدل النتيجة على أن جولة لُعبت وفق القواعد، لكنها لا تثبت من لعبها، ولا أنها تمّت بلا مساعدة.
class-add-pupils = إضافة طلاب
class-register = قائمة الصف، لصقًا أو كتابةً: اسم في كل سطر
class-pupils-added = أُضيفت القائمة إلى سجل الصف.
class-add = إضافة صف
class-added = أُضيف الصف.
class-rename = تغيير اسم الصف
class-renamed = تم تغيير الاسم.
class-name-save = حفظ
class-delete = حذف هذا الصف
class-delete-question = حذف «{ $name }» بطلابه ومهامه ونتائجه؟
class-deleted = تم حذف «{ $name }».
class-undone = تم التراجع.
class-scan-title = مسح النتائج ضوئيًا
class-scan-how = يُعرض رمز كل طالب أمام الكاميرا.
class-scan-private = تبقى الصورة على هذا الجهاز.
class-camera = الكاميرا
class-camera-starting = في انتظار الكاميرا…
class-camera-none = لم يُعثر على كاميرا. يمكنك توصيل واحدة، أو لصق النتائج.
class-camera-refused = الكاميرا محظورة. يمكنك السماح بها في إعدادات المتصفح لهذه الصفحة، أو لصق النتائج.
class-camera-insecure = لا تسمح المتصفحات بالكاميرا إلا على عنوان https. يمكنك فتح اللعبة على عنوان كهذا، أو لصق النتائج.
class-camera-failed = الكاميرا لا تعمل. يمكنك إغلاق أي برنامج آخر يستخدمها، أو لصق النتائج.
class-camera-retry = إعادة المحاولة
class-taken = تم التسليم
class-taken-before = موجودة في سجل الصف من قبل
class-taken-elsewhere = في الصف «{ $name }»
class-scanned = أُضيفت نتيجة { $name }.
class-not-kept = التخزين محظور في هذا المتصفح، وسيضيع سجل الصف عند إغلاق الصفحة. يرجى حفظه بصيغة CSV أولًا.
class-in = سلّموا ({ $number })
class-to-come = لم يسلّموا بعد ({ $number })
class-paste-title = لصق النتائج
class-paste-field = رموز طلابك أو رسائلهم
class-paste-how = يمكنك لصق محادثة أو رسالة بريد كاملة. تُحفظ النتائج وحدها، ولا يُرسل شيء إلى أي مكان.
class-paste-add = إضافة إلى سجل الصف
class-reading = جارٍ قراءة النتائج
class-none = لا نتائج في هذا النص.
class-read =
    { $count ->
        [zero] أُضيفت { $count } نتيجة.
        [one] أُضيفت نتيجة واحدة.
        [two] أُضيفت نتيجتان.
        [few] أُضيفت { $count } نتائج.
        [many] أُضيفت { $count } نتيجة.
       *[other] أُضيفت { $count } نتيجة.
    }
class-repeats = الموجود في سجل الصف من قبل: { $count }.
class-read-elsewhere = ذهب بعضها إلى صفوف أصحابها: { $names }.
class-unread =
    { $count ->
        [zero] تعذّرت قراءة { $count } نتيجة.
        [one] تعذّرت قراءة نتيجة واحدة.
        [two] تعذّرت قراءة نتيجتين.
        [few] تعذّرت قراءة { $count } نتائج.
        [many] تعذّرت قراءة { $count } نتيجة.
       *[other] تعذّرت قراءة { $count } نتيجة.
    }
class-pupil-knows = المعروف { $part } من { $whole }
class-pupil-tries = النتائج
class-pupil-nothing = لم يُسلَّم شيء بهذا الاسم بعد.
class-known = معروف
class-not-known = غير معروف
class-attempt = المحاولة { $number }
class-sent-as = أُرسلت باسم { $name }
class-result-delete = حذف نتيجة { $task }، { $score }
class-result-deleted = حُذفت النتيجة.
class-pupil-rename = تغيير الاسم
class-merge = دمج مع طالب آخر
class-merge-how = ما الاسم الآخر الذي يخص { $name }؟ ستُجمع كل النتائج تحت الاسم المختار.
class-merged = تم دمج «{ $name }» في «{ $other }».
class-split = فصل إلى طالبين
class-split-which = أي النتائج تخص شخصًا آخر؟
class-split-name = اسم ذلك الطالب
class-split-none = يرجى اختيار نتيجة واحدة على الأقل.
class-split-done = تم النقل إلى «{ $name }».
class-pupil-delete = حذف هذا الطالب
class-words-title = ما يعرفه الصف
class-deck = المجموعة
class-words-order = الأقل معرفةً أولًا
class-words-none = تظهر الكلمات هنا بعد تسليم اختبار كلمات.
class-words-all-known = كل من سُئل يعرفها جميعًا.
class-know-it = يعرفها { $count } من { $whole }
class-not-known-names = ليس بعد: { $names }
class-practise =
    { $count ->
        [zero] التدرّب على الكلمات الـ{ $count } الأقل معرفةً:
        [one] التدرّب على الكلمة الأقل معرفةً:
        [two] التدرّب على الكلمتين الأقل معرفةً:
        [few] التدرّب على الكلمات الـ{ $count } الأقل معرفةً:
        [many] التدرّب على الكلمات الـ{ $count } الأقل معرفةً:
       *[other] التدرّب على الكلمات الـ{ $count } الأقل معرفةً:
    }
class-set-next = تعيينها مهمةً تالية
class-project = اللعب على جهاز العرض
class-task-show = عرض رمزها
class-task-delete = حذف هذه المهمة
class-save = حفظ سجل الصف بصيغة CSV
class-save-words = حفظ الكلمات بصيغة CSV
class-file = سجل-الصف.csv
class-words-file = كلمات-الصف.csv
class-column-known = { $task }: الكلمات المعروفة من { $number }
class-column = { $task }: { $figure }
class-stars = النجوم
class-notes = ملاحظات
class-first-card = البطاقة الأولى
class-second-card = البطاقة الثانية
class-known-by = الطلاب الذين يعرفونها
class-asked = الطلاب الذين سُئلوا
class-not-known-by = من لا يعرفونها
refusal-class-no-moves = هذا رابط لعبة لا نتيجة فيه. قد يكون الرابط الذي وزّعته، أو وصل ناقصًا.
refusal-class-task-link = هذا رمز فتح المهمة. يظهر رمز الطالب بعد أن ينهيها.
refusal-class-not-result = هذا الرمز ليس نتيجة. نصه «{ $text }».
refusal-result-newer = هذه النتيجة من إصدار أحدث من اللعبة. يرجى إعادة تحميل الصفحة للتحديث ثم المحاولة من جديد.
refusal-class-missing = لم يعد هذا الصف في السجل.
refusal-pupil-missing = لم يعد هذا الطالب في سجل الصف.
refusal-class-too-large = الأسماء كثيرة جدًا لمرة واحدة. الحد الأقصى { $max }.
refusal-words-no-board = لا يمكن إنشاء لعبة ذاكرة من هذه الكلمات هنا.
refusal-class-damaged = جزء من النتيجة مفقود أو تغيّر. يرجى طلبها من جديد.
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
