knowledge-known = याद
knowledge-learning = सीखना जारी
knowledge-new = नई
knowledge-due = आज दोहराने के लिए: { $count }
words-title = आपको क्या याद है
words-learn = सीखें
words-not-started = अभी शुरू नहीं किया
words-none-due = आज कुछ नहीं दोहराना
words-hardest-first = सबसे कठिन पहले
words-status-known = याद है
words-status-learning = सीखना जारी
words-status-new = नई
words-due-today = आज दोहरानी है
words-due-in =
    { $count ->
        [1] कल फिर आएगी
        [one] { $count } दिन बाद फिर आएगी
       *[other] { $count } दिन बाद फिर आएगी
    }
words-more = और दिखाएँ ({ $count } बाकी)
words-afresh = नए सिरे से शुरू करें
words-confirm-afresh = “{ $title }” को नए सिरे से शुरू करें? हर जोड़ी फिर से नई मानी जाएगी। अब तक की प्रगति वापस नहीं आएगी।
words-afresh-done = हर जोड़ी फिर से नई है।
words-about-learn = एक राउंड में कुछ मिनट लगते हैं, समय की पाबंदी नहीं है। जो जोड़ियाँ नहीं बनतीं, वे याद होने तक आती रहती हैं।
words-round-under-way = राउंड जारी है
words-imported =
    { $count ->
        [one] “सीखें” में { $count } जोड़ी की आपकी प्रगति जोड़ दी गई।
       *[other] “सीखें” में { $count } जोड़ियों की आपकी प्रगति जोड़ दी गई।
    }
words-cleared-too = “सीखें” में आपकी प्रगति भी मिट जाएगी।
