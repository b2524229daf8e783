homework-known = { $pairs } में से { $known }
homework-title = होमवर्क
homework-check = जाँच
homework-game = याददाश्त का खेल
homework-who = कौन खेल रहा है?
homework-name = अपना नाम लिखें
homework-name-or-tap = अपने नाम पर टैप करें, या नाम लिखें
homework-start = शुरू करें
homework-me = यह मैं हूँ
homework-another = नहीं, मेरा नाम भी { $name } है
homework-done = हो गया
homework-leave = होमवर्क से बाहर जाएँ
homework-opened = होमवर्क, { $board }।
homework-not-me = यह मैं नहीं
homework-back = होमवर्क पर लौटें
homework-check-progress = जाँच: { $total } में से { $number }
homework-good-try = अच्छी कोशिश!
homework-show = इसे टीचर को दिखाएँ
homework-code = आपका नतीजा, QR कोड में
homework-next = अगली बारी
homework-try-again = फिर कोशिश करें
homework-copy = कॉपी करें
homework-copied = कॉपी हो गया
homework-missed =
    { $count ->
        [one] फिर से देखने के लिए { $count } जोड़ी
       *[other] फिर से देखने के लिए { $count } जोड़ियाँ
    }
homework-practise = अभ्यास करें
homework-practise-about = वही कार्ड, सिर्फ़ आपके लिए
homework-results = मेरे नतीजे
homework-attempt = कोशिश { $number }
homework-result-count =
    { $count ->
        [one] { $count } नतीजा
       *[other] { $count } नतीजे
    }
homework-remove = हटाएँ
homework-remove-named = { $name } को हटाएँ
homework-remove-player = कोई नाम हटाएँ
homework-remove-player-question =
    { $count ->
        [0] { $name } को इस डिवाइस से हटाएँ? उनके खेल भी हट जाएँगे।
        [one] { $name } को इस डिवाइस से हटाएँ? उनके खेल और { $count } नतीजा भी हट जाएँगे।
       *[other] { $name } को इस डिवाइस से हटाएँ? उनके खेल और { $count } नतीजे भी हट जाएँगे।
    }
homework-remove-result-question = “{ $name }” हटाएँ? फिर इसे टीचर को नहीं दिखाया जा सकेगा।
homework-remove-task-question =
    { $count ->
        [0] “{ $name }” को इस डिवाइस से हटाएँ?
        [one] “{ $name }” को इस डिवाइस से हटाएँ? इसका { $count } नतीजा भी हट जाएगा।
       *[other] “{ $name }” को इस डिवाइस से हटाएँ? इसके { $count } नतीजे भी हट जाएँगे।
    }
