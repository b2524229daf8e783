backup-title = حفظ كل شيء
backup-menu-about = للاحتفاظ بنسخة أو الانتقال إلى حاسوب آخر
backup-about = مجموعاتك وسجلك وتقدّمك ومهامك وسجل الصف محفوظة في هذا المتصفح فقط. يمكنك حفظها في ملف واحد، للاحتفاظ بنسخة أو لنقلها إلى حاسوب آخر.
backup-about-fewer = كل عملك هنا محفوظ في هذا المتصفح فقط. يمكنك حفظه في ملف واحد، للاحتفاظ بنسخة أو لنقله إلى حاسوب آخر.
backup-names = في الملف أسماء الطلاب ونتائجهم. يرجى الحفاظ على خصوصيته.
backup-about-restoring = استعادة ملف تضيف إلى ما هو موجود هنا، وتُبقي عملك الأحدث.
backup-save = حفظ الملف
backup-restore = استعادة ملف
backup-file = لعبة-الذاكرة-كل-شيء-{ $date }.zip
backup-making = جارٍ إنشاء الملف…
backup-reading = جارٍ قراءة الملف…
backup-made = الملف «{ $name }» في التنزيلات.
backup-media-lost = أُنشئ الملف دون الصور أو الأصوات التي لم تعد على هذا الجهاز، وعددها { $count }.
backup-not-stored = التخزين محظور في هذا المتصفح، لذا يبقى ما أُضيف حتى إغلاق الصفحة فقط.
backup-class-unnamed = صف مستعاد
backup-class-book = سجل الصف محفوظ في هذا المتصفح فقط.
backup-holds = في الملف
backup-holds-nothing = لا يوجد ما يُحفظ بعد.
backup-restored = ما تمت استعادته
backup-nothing-new = كل ما في ذلك الملف موجود هنا بالفعل.
backup-decks =
    { $count ->
        [zero] { $count } مجموعة
        [one] مجموعة واحدة
        [two] مجموعتان
        [few] { $count } مجموعات
        [many] { $count } مجموعة
       *[other] { $count } مجموعة
    }
backup-drafts =
    { $count ->
        [zero] { $count } مسودة
        [one] مسودة واحدة
        [two] مسودتان
        [few] { $count } مسودات
        [many] { $count } مسودة
       *[other] { $count } مسودة
    }
backup-tasks =
    { $count ->
        [zero] { $count } مهمة
        [one] مهمة واحدة
        [two] مهمتان
        [few] { $count } مهام
        [many] { $count } مهمة
       *[other] { $count } مهمة
    }
backup-classes =
    { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
backup-pupils =
    { $count ->
        [zero] { $count } طالب
        [one] طالب واحد
        [two] طالبان
        [few] { $count } طلاب
        [many] { $count } طالبًا
       *[other] { $count } طالب
    }
backup-results =
    { $count ->
        [zero] { $count } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $count } نتائج
        [many] { $count } نتيجة
       *[other] { $count } نتيجة
    }
backup-players =
    { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
backup-games =
    { $count ->
        [zero] { $count } جولة مكتملة
        [one] جولة مكتملة واحدة
        [two] جولتان مكتملتان
        [few] { $count } جولات مكتملة
        [many] { $count } جولة مكتملة
       *[other] { $count } جولة مكتملة
    }
backup-pairs =
    { $count ->
        [zero] { $count } زوج
        [one] زوج واحد
        [two] زوجان
        [few] { $count } أزواج
        [many] { $count } زوجًا
       *[other] { $count } زوج
    } في «تعلّم»
backup-updated =
    تم تحديث { $count ->
        [zero] هذه المجموعات، وما زالت نسخها السابقة
        [one] هذه المجموعة، وما زالت نسختها السابقة
        [two] هاتين المجموعتين، وما زالت نسختاهما السابقتان
        [few] هذه المجموعات، وما زالت نسخها السابقة
        [many] هذه المجموعات، وما زالت نسخها السابقة
       *[other] هذه المجموعات، وما زالت نسخها السابقة
    } في «البطاقات»: { $titles }.
backup-beside =
    { $count ->
        [zero] هذه المجموعات تختلف
        [one] هذه المجموعة تختلف
        [two] هاتان المجموعتان تختلفان
        [few] هذه المجموعات تختلف
        [many] هذه المجموعات تختلف
       *[other] هذه المجموعات تختلف
    } عمّا لديك، لذا توجد النسختان الآن في «البطاقات»: { $titles }.
backup-left-out =
    تم استبعاد { $count ->
        [zero] { $count } مجموعة
        [one] مجموعة واحدة
        [two] مجموعتين
        [few] { $count } مجموعات
        [many] { $count } مجموعة
       *[other] { $count } مجموعة
    }، لأن اللعب في هذا الموقع بمجموعاته فقط.
backup-decks-imported =
    تم استيراد { $count ->
        [zero] { $count } مجموعة
        [one] مجموعة واحدة
        [two] مجموعتين
        [few] { $count } مجموعات
        [many] { $count } مجموعة
       *[other] { $count } مجموعة
    }.
backup-send = إرسال مجموعات
backup-send-menu-about = ملف للزملاء، دون أسماء الطلاب
backup-send-about = يضم الملف المجموعات المختارة فقط، بصورها وأصواتها. يبقى سجل الصف وسجلك وتقدّمك هنا. يفتحه الزملاء من «البطاقات» عبر «استيراد مجموعة».
backup-send-empty = ليست لديك مجموعات خاصة بعد. يمكنك إنشاء واحدة في «البطاقات» ثم إرسالها من هنا.
backup-send-all = تحديد الكل
backup-send-none = إلغاء التحديد
backup-send-file = لعبة-الذاكرة-المجموعات.zip
refusal-no-decks-chosen = يرجى اختيار مجموعة واحدة على الأقل.
refusal-not-a-backup = لم يُنشأ ذلك الملف عبر «حفظ كل شيء» أو «إرسال مجموعات». لم يتغير شيء.
refusal-backup-damaged = ذلك الملف تالف أو غير مكتمل. لم يتغير شيء. يرجى نسخه مرة أخرى أو حفظ ملف جديد.
refusal-backup-too-large = هذا أكثر مما يتسع له ملف واحد: { $max } ميغابايت إجمالًا، أو { $text } ميغابايت دون الصور والأصوات. يرجى حفظ أكبر المجموعات في ملفات مستقلة.
refusal-backup-is-deck-file = ذلك ملف مجموعة واحدة. يمكنك فتحه من «البطاقات» عبر «استيراد مجموعة».
refusal-backup-is-records-file = ذلك ملف سجل. يمكنك فتحه من «السجل» عبر «استيراد».
refusal-deck-file-is-backup = أُنشئ ذلك الملف عبر «حفظ كل شيء»، وقد يضم أسماء طلاب. يمكنك فتحه من «للمعلّمين»، في «حفظ كل شيء».
