homework-known = { $known } من { $pairs }
homework-title = الواجب
homework-check = اختبار قصير
homework-game = لعبة الذاكرة
homework-who = من يلعب؟
homework-name = ما اسمك؟
homework-name-or-tap = ما اسمك؟ يمكنك لمسه أو كتابته
homework-start = لنبدأ
homework-me = نعم، أنا
homework-another = لا، اسمي { $name } أيضًا
homework-done = تم
homework-leave = الخروج من الواجب
homework-opened = الواجب، { $board }.
homework-not-me = لست أنا
homework-back = العودة إلى الواجب
homework-check-progress = السؤال { $number } من { $total }
homework-good-try = محاولة جيدة!
homework-show = لنعرض هذا على المعلّم
homework-code = نتيجتك في رمز QR
homework-next = الطالب التالي
homework-try-again = محاولة أخرى
homework-copy = نسخ
homework-copied = تم النسخ
homework-missed =
    { $count ->
        [zero] { $count } زوج نعود إليها
        [one] زوج واحد نعود إليه
        [two] زوجان نعود إليهما
        [few] { $count } أزواج نعود إليها
        [many] { $count } زوجًا نعود إليها
       *[other] { $count } زوج نعود إليها
    }
homework-practise = تدريب
homework-practise-about = البطاقات نفسها، لك وحدك
homework-results = نتائجي
homework-attempt = المحاولة { $number }
homework-result-count =
    { $count ->
        [zero] { $count } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $count } نتائج
        [many] { $count } نتيجة
       *[other] { $count } نتيجة
    }
homework-remove = إزالة
homework-remove-named = إزالة { $name }
homework-remove-player = إزالة اسم
homework-remove-player-question =
    { $count ->
        [0] إزالة { $name } من هذا الجهاز؟ ستُزال جولات هذا الاسم أيضًا.
        [zero] إزالة { $name } من هذا الجهاز؟ ستُزال جولات هذا الاسم أيضًا، مع { $count } نتيجة.
        [one] إزالة { $name } من هذا الجهاز؟ ستُزال جولات هذا الاسم أيضًا، مع نتيجة واحدة.
        [two] إزالة { $name } من هذا الجهاز؟ ستُزال جولات هذا الاسم أيضًا، مع نتيجتين.
        [few] إزالة { $name } من هذا الجهاز؟ ستُزال جولات هذا الاسم أيضًا، مع { $count } نتائج.
        [many] إزالة { $name } من هذا الجهاز؟ ستُزال جولات هذا الاسم أيضًا، مع { $count } نتيجة.
       *[other] إزالة { $name } من هذا الجهاز؟ ستُزال جولات هذا الاسم أيضًا، مع { $count } نتيجة.
    }
homework-remove-result-question = إزالة «{ $name }»؟ لن يمكن عرضها على المعلّم بعد ذلك.
homework-remove-task-question =
    { $count ->
        [0] إزالة «{ $name }» من هذا الجهاز؟
        [zero] إزالة «{ $name }» من هذا الجهاز؟ ستُزال أيضًا { $count } نتيجة.
        [one] إزالة «{ $name }» من هذا الجهاز؟ ستُزال أيضًا نتيجة واحدة.
        [two] إزالة «{ $name }» من هذا الجهاز؟ ستُزال أيضًا نتيجتان.
        [few] إزالة «{ $name }» من هذا الجهاز؟ ستُزال أيضًا { $count } نتائج.
        [many] إزالة «{ $name }» من هذا الجهاز؟ ستُزال أيضًا { $count } نتيجة.
       *[other] إزالة «{ $name }» من هذا الجهاز؟ ستُزال أيضًا { $count } نتيجة.
    }
