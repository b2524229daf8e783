review-title = रिव्यू
review-summary =
    { $turns ->
        [one] { $turns } चाल
       *[other] { $turns } चालें
    }। पक्की याददाश्त का औसत { $par } है; { $fortune ->
        [cost] किस्मत से { $luck } का नुकसान हुआ
        [saved] किस्मत से { $luck } का फ़ायदा हुआ
       *[even] किस्मत से कोई फ़र्क नहीं पड़ा
    } और { $memory ->
        [perfect] भूलने से कोई नुकसान नहीं हुआ
        [slight] भूलने से 0.1 से भी कम का नुकसान हुआ
       *[cost] भूलने से { $mistakes } का नुकसान हुआ
    }।
review-summary-hinted =
    { $turns ->
        [one] { $turns } चाल
       *[other] { $turns } चालें
    }। पक्की याददाश्त का औसत { $par } है; { $fortune ->
        [cost] किस्मत से { $luck } का नुकसान हुआ
        [saved] किस्मत से { $luck } का फ़ायदा हुआ
       *[even] किस्मत से कोई फ़र्क नहीं पड़ा
    }, { $memory ->
        [perfect] भूलने से कोई नुकसान नहीं हुआ
        [slight] भूलने से 0.1 से भी कम का नुकसान हुआ
       *[cost] भूलने से { $mistakes } का नुकसान हुआ
    }, और हिंट की कीमत { $hints } रही।
review-par = लक्ष्य
review-luck = किस्मत
review-mistakes = याददाश्त
review-hints = हिंट
review-hints-about =
    यानी { $turns ->
        [one] { $turns } चाल
       *[other] { $turns } चालें
    } और { $hints } हिंट। हिंट स्कोर में एक जोड़ता है, पर कुछ बताता भी है, इसलिए दोनों का फ़र्क ही उसकी कीमत है।
review-costliest = अगली बार कहाँ सुधार करें
review-no-mistakes = आपने हर बार ऐसा कार्ड चुना जिससे बेहतर कोई नहीं था।
review-turn-cost =
    { $cost ->
        [0] चाल { $turn } में 0.1 से कम का नुकसान
       *[other] चाल { $turn } में { $cost } का नुकसान
    }
# “… वाला कार्ड” keeps the verb from having to agree with the shape’s gender, and the quotes spare it the oblique case.
mistake-forgot-partner =
    आपने { $look ->
        [shape] “{ $face }” वाला दूसरा कार्ड
        [twin] “{ $face }” वाला दूसरा कार्ड
       *[text] इसका जोड़ीदार, “{ $face }”,
    } चाल { $turn } में देखा था।
mistake-ignored-hint =
    चाल { $turn } के हिंट ने इसके जोड़ीदार ({ $look ->
        [shape] { $face }
       *[text] “{ $face }”
    }) पर निशान लगाया था।
mistake-seen-first =
    वहाँ { $look ->
        [shape] “{ $face }”
       *[text] “{ $face }”
    } वाला कार्ड आपने चाल { $turn } में ही देख लिया था। नए कार्ड से ज़्यादा पता चलता।
mistake-seen-second =
    वहाँ { $look ->
        [shape] “{ $face }”
       *[text] “{ $face }”
    } वाला कार्ड आपने चाल { $turn } में देखा था, इसलिए जोड़ी नहीं बन सकती थी।
mistake-marked-second =
    चाल { $turn } के हिंट ने वहाँ { $look ->
        [shape] “{ $face }”
       *[text] “{ $face }”
    } वाले कार्ड पर निशान लगाया था, इसलिए जोड़ी नहीं बन सकती थी।
review-steps = एक-एक चाल
review-step = चाल { $turn } (कुल { $total })
review-step-heading = चाल { $turn } (कुल { $total })।
review-step-field = चाल
review-previous = पिछली चाल
review-next = अगली चाल
review-step-cards =
    आपने ये कार्ड पलटे: { $look ->
        [shape] { $first } (लाइन { $firstRow }, कॉलम { $firstColumn }), फिर { $second } (लाइन { $secondRow }, कॉलम { $secondColumn })
       *[text] “{ $first }” (लाइन { $firstRow }, कॉलम { $firstColumn }), फिर “{ $second }” (लाइन { $secondRow }, कॉलम { $secondColumn })
    }।
verdict-hinted = आपने हिंट लिया।
verdict-best = सबसे सही चाल।
verdict-lucky = सबसे सही चाल, और किस्मत ने भी साथ दिया।
verdict-unlucky = सबसे सही चाल, पर किस्मत ने साथ नहीं दिया।
review-step-projected = स्कोर का अंदाज़ा: { $projected }।
review-step-board = चाल { $turn } के समय बोर्ड
review-projection = आपका स्कोर किधर जा रहा था
review-projection-about = हर चाल के बाद: तब तक का आपका स्कोर, और उसमें जुड़ी वे चालें जो पक्की याददाश्त से आगे लगतीं।
review-projection-label = लाइन चार्ट: स्कोर का अंदाज़ा { $par } से { $score } तक जाता है।
review-projection-axis = स्कोर का अंदाज़ा
review-mistake-mark = चूक
review-spread = पक्की याददाश्त से तुलना
standing-usual = पक्की याददाश्त से भी { $share } बाज़ियों में { $turns } या ज़्यादा चालें लगती हैं।
standing-beyond = पक्की याददाश्त से लगभग हमेशा { $turns } से कम चालें लगती हैं।
standing-never = पक्की याददाश्त से हमेशा { $turns } से कम चालें लगती हैं।
review-closer = हर चूक से बचना आपको इसके और करीब लाता है।
standing-luckiest =
    पक्की याददाश्त भी आपकी { $turns ->
        [one] { $turns } चाल
       *[other] { $turns } चालों
    } से बेहतर शायद ही कभी कर पाती है।
histogram-label = बार चार्ट: आपके स्कोर और पक्की याददाश्त के स्कोर।
histogram-score = स्कोर
histogram-share = खेलों का हिस्सा
histogram-yours = आप
histogram-perfect = पक्की याददाश्त
histogram-range = { $min }–{ $max }
records-title = रिकॉर्ड
records-empty = कोई खेल पूरा करें, वह यहाँ दिखेगा।
records-about = रिकॉर्ड इसी डिवाइस पर रहते हैं। दोबारा खेले गए, हिंट वाले और आर-पार खेलों पर निशान लगता है। वे सबसे अच्छे स्कोर, औसत या चार्ट में नहीं गिने जाते।
records-about-fewer = रिकॉर्ड इसी डिवाइस पर रहते हैं। दोबारा खेले गए और हिंट वाले खेलों पर निशान लगता है। वे सबसे अच्छे स्कोर, औसत या चार्ट में नहीं गिने जाते।
records-board = बोर्ड
records-missing-deck = ऐसी गड्डी जो इस डिवाइस पर नहीं है
records-games = खेल
records-best = सबसे अच्छा
records-average = औसत
records-par = लक्ष्य
records-none = –
records-spread = आपके स्कोर
records-trend = भूलने से गँवाई चालें
records-trend-about = किस्मत हटाकर आपका हुनर। जितना कम, उतना अच्छा।
records-trend-label = भूलने से गँवाई चालों का लाइन चार्ट, आपके पहले खेल से अब तक।
records-trend-axis = गँवाई चालें
records-game = खेल
records-recent = हाल के खेल
records-date = तारीख
records-result = नतीजा
records-marks = नोट
records-opponents = कंप्यूटर से मुकाबला
records-level = लेवल
records-won = जीत
records-tied = बराबरी
records-lost = हार
records-home-screen = यह ऐप अपने रिकॉर्ड ब्राउज़र से अलग रखता है। उन्हें लाने के लिए ब्राउज़र में “एक्सपोर्ट” चुनें, फिर यहाँ “इंपोर्ट”।
records-export = एक्सपोर्ट
records-import = इंपोर्ट
records-clear = मिटाएँ
records-file = जोड़ी-मिलाओ-रिकॉर्ड.json
records-imported =
    { $added ->
        [one] { $added } खेल जुड़ा
       *[other] { $added } खेल जुड़े
    }। { $repeated ->
        [one] { $repeated } खेल पहले से था
       *[other] { $repeated } खेल पहले से थे
    }।
records-not-stored = इस ब्राउज़र की स्टोरेज ब्लॉक है, इसलिए वे खेल पेज बंद होने तक ही रहेंगे।
records-confirm-clear = सारे रिकॉर्ड और रोज़ का सिलसिला मिटा दें? ये वापस नहीं आएँगे। कॉपी रखनी हो तो पहले एक्सपोर्ट कर लें।
records-confirm-clear-no-daily = सारे रिकॉर्ड मिटा दें? ये वापस नहीं आएँगे। कॉपी रखनी हो तो पहले एक्सपोर्ट कर लें।
records-cleared = रिकॉर्ड मिटा दिए।
