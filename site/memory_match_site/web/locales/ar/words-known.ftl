knowledge-known = أعرفها
knowledge-learning = أتعلمها
knowledge-new = جديدة
knowledge-due = للتكرار اليوم: { $count }
words-title = ما أعرفه
words-learn = تعلّم
words-not-started = لم يبدأ التعلّم بعد
words-none-due = لا شيء للتكرار اليوم
words-hardest-first = الأصعب أولًا
words-status-known = معروف
words-status-learning = قيد التعلّم
words-status-new = جديد
words-due-today = للتكرار اليوم
words-due-in =
    { $count ->
        [1] يعود غدًا
        [zero] يعود بعد { $count } يوم
        [one] يعود بعد يوم واحد
        [two] يعود بعد يومين
        [few] يعود بعد { $count } أيام
        [many] يعود بعد { $count } يومًا
       *[other] يعود بعد { $count } يوم
    }
words-more = عرض المزيد (المتبقي: { $count })
words-afresh = البدء من جديد
words-confirm-afresh = بدء «{ $title }» من جديد؟ ستُعدّ كل الأزواج جديدة مرة أخرى. لا يمكن التراجع عن ذلك.
words-afresh-done = عادت كل الأزواج جديدة.
words-about-learn = تستغرق الجولة بضع دقائق، بلا مؤقّت. تعود الأزواج الصعبة حتى تصير معروفة.
words-round-under-way = جولة جارية
words-imported = أُضيف تقدمك في وضع «تعلّم». عدد الأزواج: { $count }.
words-cleared-too = سيُمسح أيضًا تقدمك في وضع «تعلّم».
