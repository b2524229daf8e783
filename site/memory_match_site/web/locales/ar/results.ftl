review-title = مراجعة
review-summary =
    { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دوران
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }. متوسط الذاكرة المثالية { $par }؛ { $fortune ->
        [cost] كلّفك الحظ { $luck }
        [saved] وفّر لك الحظ { $luck }
       *[even] لم يؤثر الحظ
    }، { $memory ->
        [perfect] ولم يكلّفك النسيان شيئًا
        [slight] وكلّفك النسيان أقل من 0.1
       *[cost] وكلّفك النسيان { $mistakes }
    }.
review-summary-hinted =
    { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دوران
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }. متوسط الذاكرة المثالية { $par }؛ { $fortune ->
        [cost] كلّفك الحظ { $luck }
        [saved] وفّر لك الحظ { $luck }
       *[even] لم يؤثر الحظ
    }، { $memory ->
        [perfect] ولم يكلّفك النسيان شيئًا
        [slight] وكلّفك النسيان أقل من 0.1
       *[cost] وكلّفك النسيان { $mistakes }
    }، وكلّفتك التلميحات { $hints }.
review-par = الهدف
review-luck = الحظ
review-mistakes = الذاكرة
review-hints = التلميحات
review-hints-about = الأدوار: { $turns }، والتلميحات: { $hints }. يزيد التلميح النتيجة واحدًا لكنه يفيدك بمعلومة، فكلفته هي الفرق بينهما فقط.
review-costliest = فرص التحسّن في المرة القادمة
review-no-mistakes = كل بطاقة اخترتها كانت من أفضل الخيارات.
review-turn-cost =
    { $cost ->
        [0] كلّفك الدور { $turn } أقل من 0.1
       *[other] كلّفك الدور { $turn } ما مقداره { $cost }
    }
mistake-forgot-partner =
    { $look ->
        [shape] رأيت بطاقة «{ $face }» الأخرى في الدور { $turn }.
        [twin] رأيت بطاقة «{ $face }» الأخرى في الدور { $turn }.
       *[text] رأيت شبيهتها «{ $face }» في الدور { $turn }.
    }
mistake-ignored-hint =
    أشار التلميح في الدور { $turn } إلى { $look ->
        [shape] شبيهتها، بطاقة «{ $face }»
       *[text] شبيهتها «{ $face }»
    }.
mistake-seen-first =
    سبق أن رأيت { $look ->
        [shape] بطاقة «{ $face }»
       *[text] «{ $face }»
    } هناك في الدور { $turn }. لو قلبت بطاقة جديدة لعرفت أكثر.
mistake-seen-second =
    رأيت { $look ->
        [shape] بطاقة «{ $face }»
       *[text] «{ $face }»
    } هناك في الدور { $turn }، فلم يكن التطابق ممكنًا.
mistake-marked-second =
    أشار التلميح في الدور { $turn } إلى { $look ->
        [shape] بطاقة «{ $face }»
       *[text] «{ $face }»
    } هناك، فلم يكن التطابق ممكنًا.
review-steps = دورًا بعد دور
review-step = الدور { $turn } من { $total }
review-step-heading = الدور { $turn } من { $total }.
review-step-field = الدور
review-previous = الدور السابق
review-next = الدور التالي
review-step-cards =
    قلبت { $look ->
        [shape] بطاقة «{ $first }»
       *[text] «{ $first }»
    } (الصف { $firstRow }، العمود { $firstColumn })، ثم «{ $second }» (الصف { $secondRow }، العمود { $secondColumn }).
verdict-hinted = استخدمت تلميحًا.
verdict-best = أفضل اختيار.
verdict-lucky = أفضل اختيار، وحالفك الحظ.
verdict-unlucky = أفضل اختيار، لكن الحظ لم يحالفك.
review-step-projected = النتيجة المتوقعة: { $projected }.
review-step-board = اللوحة في الدور { $turn }
review-projection = مسار نتيجتك المتوقعة
review-projection-about = بعد كل دور: نتيجتك حتى تلك اللحظة، مضافًا إليها ما تحتاج إليه الذاكرة المثالية للإنهاء.
review-projection-label = رسم خطي: تتغير النتيجة المتوقعة من { $par } إلى { $score }.
review-projection-axis = النتيجة المتوقعة
review-mistake-mark = هفوة
review-spread = مقارنة بالذاكرة المثالية
standing-usual =
    تحتاج الذاكرة المثالية إلى { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    } أو أكثر في { $share } من التوزيعات.
standing-beyond =
    في كل الحالات تقريبًا تحتاج الذاكرة المثالية إلى أقل من { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
standing-never =
    تحتاج الذاكرة المثالية دائمًا إلى أقل من { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
review-closer = كلما قلّت هفواتك اقتربت أكثر.
standing-luckiest =
    نادرًا ما تتفوق الذاكرة المثالية على نتيجتك: { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دوران
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
histogram-label = رسم بالأعمدة يقارن النتائج بنتائج الذاكرة المثالية.
histogram-score = النتيجة
histogram-share = نسبة الجولات
histogram-yours = أنت
histogram-perfect = الذاكرة المثالية
histogram-range = { $min }–{ $max }
records-title = السجل
records-empty = ستظهر جولاتك هنا بعد إنهائها.
records-about = يبقى السجل على هذا الجهاز. توضع علامة على جولات الإعادة وجولات الوضع الشفاف والجولات التي فيها تلميحات، ولا تُحسب في أفضل نتيجة ولا المتوسط ولا الرسوم البيانية.
records-about-fewer = يبقى السجل على هذا الجهاز. توضع علامة على جولات الإعادة والجولات التي فيها تلميحات، ولا تُحسب في أفضل نتيجة ولا المتوسط ولا الرسوم البيانية.
records-board = اللوحة
records-missing-deck = مجموعة ليست على هذا الجهاز
records-games = الجولات
records-best = الأفضل
records-average = المتوسط
records-par = الهدف
records-none = –
records-spread = نتائجك
records-trend = أدوار ضاعت بالنسيان
records-trend-about = مهارتك بعد استبعاد الحظ. الأقل أفضل.
records-trend-label = رسم خطي للأدوار الضائعة بالنسيان، من أول جولاتك إلى آخرها.
records-trend-axis = الأدوار الضائعة
records-game = الجولة
records-recent = أحدث الجولات
records-date = التاريخ
records-result = النتيجة
records-marks = ملاحظات
records-opponents = ضد الحاسوب
records-level = المستوى
records-won = فوز
records-tied = تعادل
records-lost = خسارة
records-home-screen = سجل هذا التطبيق منفصل عن سجل متصفحك. لنقله: «تصدير» في المتصفح، ثم «استيراد» هنا.
records-export = تصدير
records-import = استيراد
records-clear = مسح
records-file = لعبة-الذاكرة-السجل.json
records-imported = الجولات المضافة: { $added }. الموجودة من قبل: { $repeated }.
records-not-stored = التخزين محظور في هذا المتصفح، فلن تبقى هذه الجولات بعد إغلاق الصفحة.
records-confirm-clear = مسح السجل كله وسلسلتك اليومية؟ لا يمكن التراجع عن ذلك. يمكنك تصديره أولًا للاحتفاظ بنسخة.
records-confirm-clear-no-daily = مسح السجل كله؟ لا يمكن التراجع عن ذلك. يمكنك تصديره أولًا للاحتفاظ بنسخة.
records-cleared = تم مسح السجل.
