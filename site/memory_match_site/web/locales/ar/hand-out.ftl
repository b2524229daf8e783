hand-out-menu = توزيع للطلاب
hand-out-menu-about = رابط أو رمز QR أو بطاقات مطبوعة لطلابك
hand-out-size = الحجم
hand-out-link = الرابط
hand-out-copy = نسخ الرابط
hand-out-copied = تم النسخ.
hand-out-share = مشاركة
hand-out-selected = النص محدد. يمكنك نسخه بلوحة المفاتيح أو بالضغط المطوّل عليه.
hand-out-scan = امسحوا الرمز لتلعبوا
hand-out-long-for-chat = هذا الرابط أطول مما تقبله بعض تطبيقات المحادثة. يمكنك إرساله بالبريد الإلكتروني، أو وضعه في صفحة المقرر.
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
hand-out-zip-about = يمكنك فك ضغطه للعب بلا إنترنت، أو رفعه إلى Moodle أو موقع مقررات آخر بوصفه حزمة SCORM.
hand-out-zip-save = حفظ ملف zip
hand-out-embed = تضمين في صفحة مقرر
hand-out-embed-copy = نسخ رمز التضمين
hand-out-frame = لعبة الذاكرة: { $title }
