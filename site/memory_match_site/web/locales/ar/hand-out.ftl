hand-out-menu = توزيع للطلاب
hand-out-menu-about = رابط أو رمز QR أو بطاقات مطبوعة لطلابك
hand-out-teams =
    { $count ->
        [zero] { $count } فريق
        [one] فريق واحد
        [two] فريقان
        [few] { $count } فرق
        [many] { $count } فريقًا
       *[other] { $count } فريق
    }
hand-out-size = الحجم
hand-out-deal = التوزيعة
hand-out-same-deal = واحدة للجميع
hand-out-new-deal = جديدة لكل طالب
hand-out-link = الرابط
hand-out-copy = نسخ الرابط
hand-out-copied = تم النسخ.
hand-out-no-results = لا يستطيع الطلاب إرسال نتائجهم إليك إلا في وضع «فردي».
hand-out-share = مشاركة
hand-out-selected = النص محدد. يمكنك نسخه بلوحة المفاتيح أو بالضغط المطوّل عليه.
hand-out-enlarge = تكبير رمز QR
hand-out-scan = امسحوا الرمز لتلعبوا
hand-out-long-for-chat = هذا الرابط أطول مما تقبله بعض تطبيقات المحادثة. يمكنك إرساله بالبريد الإلكتروني، أو وضعه في صفحة المقرر.
hand-out-qr-dense = رمز QR هذا كثيف جدًا. يُفضّل تكبيره ومسحه من قرب، أو استخدام مجموعة أصغر.
hand-out-qr-too-long = هذا الرابط أطول مما يتسع له رمز QR. سيتسع الرمز لمجموعة أصغر.
hand-out-from-disk = هذه النسخة من اللعبة مفتوحة من ملف على الجهاز، فليس لها رابط ولا رمز QR.
hand-out-has-media = لا يتسع الرابط ولا رمز QR للصور والتسجيلات. يمكنك توزيع ملف zip أدناه، أو ملف المجموعة.
hand-out-too-long = هذه المجموعة أكبر مما يتسع له رابط أو رمز QR. يمكنك توزيع ملف zip أدناه، أو ملف المجموعة.
hand-out-paper = بطاقات ورقية
hand-out-paper-about = المجموعة كاملة، جاهزة للقص. لإضافة الظهر، تُطبع على الوجهين مع القلب على الحافة الطويلة.
hand-out-backs = مع ظهر البطاقات
hand-out-print = طباعة البطاقات
refusal-too-many-to-print =
    هذه المجموعة أكبر من أن تُطبع. الحد الأقصى { $max ->
        [zero] { $max } زوج
        [one] زوج واحد
        [two] زوجان
        [few] { $max } أزواج
        [many] { $max } زوجًا
       *[other] { $max } زوج
    }.
hand-out-zip = اللعبة كاملة في ملف zip
hand-out-zip-about = يمكنك فك ضغطه للعب بلا إنترنت، أو رفعه إلى Moodle أو موقع مقررات آخر بوصفه حزمة SCORM.
hand-out-zip-from-disk = لإنشاء ملف zip، يلزم فتح اللعبة من موقع ويب.
hand-out-zip-save = حفظ ملف zip
hand-out-embed = تضمين في صفحة مقرر
hand-out-embed-copy = نسخ رمز التضمين
hand-out-frame = لعبة الذاكرة: { $title }
