challenge-to-beat =
    التحدي: { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دوران
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }
challenge-to-beat-named =
    تحدٍّ من { $name }: { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دوران
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }
challenge-table = الجولتان، بعدد الأدوار
challenge-you = أنت
challenge-friend = صديقك
challenge-turns = الأدوار
challenge-hints = التلميحات
challenge-tie = تعادل!
challenge-won =
    فزت بفارق { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }!
challenge-lost =
    تأخرت بفارق { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }
challenge-sign = إضافة اسمك
challenge-signed = المشاركة باسم { $name }
challenge-sign-title = لمن هذه النتيجة؟
challenge-sign-about = بإضافة اسمك يعرف معلّمك أو صديقك أن هذه نتيجتك.
challenge-sign-field = اسمك
challenge-send = إرسال
challenge-code = رمز النتيجة:
