class-menu = कक्षा रजिस्टर
class-menu-about = छात्रों के नतीजे स्कैन करें और देखें कि उन्हें क्या याद है
class-name = नाम
class-no-name = बिना नाम
class-scan = स्कैन करें
class-paste = पेस्ट करें
class-words = शब्द
class-empty = अभी कुछ जमा नहीं हुआ
class-step-set = कोई कार्य दें और उसका कोड कक्षा को दिखाएँ।
class-step-do = हर छात्र कार्य करता है और उसे अपने नतीजे का कोड मिलता है।
class-step-scan = “स्कैन करें” दबाएँ और छात्रों से कोड कैमरे को दिखाने को कहें।
class-set-task = कार्य दें
class-handed-in = { $whole } में से { $part } जमा
class-not-yet = अभी नहीं
class-tries =
    { $count ->
        [one] { $count } कोशिश
       *[other] { $count } कोशिशें
    }
class-key-tries = एक से ज़्यादा कोशिशें: सबसे नई दिख रही है
class-replay = यह बाज़ी पहले देखी हुई थी
class-copied = यही खेल दूसरे नाम से भी आया है
class-key-game = सितारे कार्डों की जगह याद रखने के हैं, शब्द जानने के नहीं।
class-caution = नतीजा बताता है कि खेल नियमों से खेला गया। इससे यह साबित नहीं होता कि किसने खेला, या कि कोई मदद नहीं ली गई।
class-add-pupils = छात्र जोड़ें
class-register = छात्रों की सूची पेस्ट या टाइप करें, हर लाइन में एक नाम
class-pupils-added = सूची कक्षा रजिस्टर में जुड़ गई।
class-add = कक्षा जोड़ें
class-added = कक्षा जुड़ गई।
class-rename = इस कक्षा का नाम बदलें
class-renamed = नाम बदल गया।
class-name-save = सेव करें
class-delete = यह कक्षा मिटाएँ
class-delete-question = “{ $name }” को उसके छात्रों, कार्यों और नतीजों के साथ मिटाएँ?
class-deleted = “{ $name }” को मिटा दिया।
class-undone = पहले जैसा कर दिया।
class-scan-title = नतीजे स्कैन करें
class-scan-how = हर छात्र का कोड कैमरे के सामने रखें।
class-scan-private = तस्वीर इसी डिवाइस पर रहती है।
class-camera = कैमरा
class-camera-starting = कैमरे का इंतज़ार है…
class-camera-none = कोई कैमरा नहीं मिला। कैमरा लगाएँ, या नतीजे पेस्ट करें।
class-camera-refused = कैमरा ब्लॉक है। ब्राउज़र की सेटिंग में इस पेज को अनुमति दें, या नतीजे पेस्ट करें।
class-camera-insecure = ब्राउज़र सिर्फ़ https पते पर कैमरा चलाने देते हैं। खेल ऐसे पते पर खोलें, या नतीजे पेस्ट करें।
class-camera-failed = कैमरा नहीं चल रहा। उसे इस्तेमाल कर रहे दूसरे प्रोग्राम बंद करें, या नतीजे पेस्ट करें।
class-camera-retry = फिर कोशिश करें
class-taken = जमा हो गया
class-taken-before = पहले से कक्षा रजिस्टर में है
class-taken-elsewhere = कक्षा “{ $name }” में
class-scanned = { $name } का नतीजा जुड़ गया।
class-not-kept = इस ब्राउज़र का स्टोरेज ब्लॉक है, इसलिए पेज बंद करने पर कक्षा रजिस्टर मिट जाएगा। पहले उसे CSV में सेव करें।
class-in = जमा किया ({ $number })
class-to-come = अभी बाकी ({ $number })
class-paste-title = नतीजे पेस्ट करें
class-paste-field = आपके छात्रों के कोड या मैसेज
class-paste-how = चाहें तो पूरी चैट या ईमेल पेस्ट करें। सिर्फ़ नतीजे रखे जाते हैं, और कुछ भी कहीं नहीं भेजा जाता।
class-paste-add = कक्षा रजिस्टर में जोड़ें
class-reading = नतीजे पढ़े जा रहे हैं
class-none = इस टेक्स्ट में कोई नतीजा नहीं मिला।
class-read =
    { $count ->
        [one] { $count } नतीजा जुड़ा।
       *[other] { $count } नतीजे जुड़े।
    }
class-repeats =
    { $count ->
        [one] { $count } पहले से कक्षा रजिस्टर में था।
       *[other] { $count } पहले से कक्षा रजिस्टर में थे।
    }
class-read-elsewhere = कुछ नतीजे उन छात्रों की अपनी कक्षा में गए: { $names }।
class-unread =
    { $count ->
        [one] { $count } पढ़ा नहीं जा सका।
       *[other] { $count } पढ़े नहीं जा सके।
    }
class-pupil-knows = { $whole } में से { $part } याद
class-pupil-tries = नतीजे
class-pupil-nothing = इस छात्र ने अभी कुछ जमा नहीं किया।
class-known = याद है
class-not-known = याद नहीं
class-attempt = कोशिश { $number }
class-sent-as = { $name } नाम से भेजा गया
class-result-delete = { $task } का नतीजा मिटाएँ, { $score }
class-result-deleted = नतीजा मिटा दिया।
class-pupil-rename = नाम बदलें
class-merge = दूसरे छात्र के साथ मिलाएँ
class-merge-how = इनमें से कौन { $name } ही है? सारे नतीजे आपके चुने हुए नाम में चले जाएँगे।
class-merged = “{ $name }” को “{ $other }” में मिला दिया।
class-split = दो छात्रों में अलग करें
class-split-which = कौन-से नतीजे किसी और के हैं?
class-split-name = उस छात्र का नाम
class-split-none = कम से कम एक नतीजा चुनें।
class-split-done = “{ $name }” के नाम कर दिए।
class-pupil-delete = इस छात्र को हटाएँ
class-words-title = कक्षा को क्या याद है
class-deck = गड्डी
class-words-order = सबसे कम याद वाले पहले
class-words-none = शब्द जाँच जमा होने पर शब्द यहाँ दिखेंगे।
class-words-all-known = जिनसे पूछा गया, उन सबको ये सभी याद हैं।
class-know-it = { $whole } में से { $count } को याद है
class-not-known-names = अभी नहीं: { $names }
class-practise =
    { $count ->
        [one] सबसे कम याद { $count } शब्द का अभ्यास:
       *[other] सबसे कम याद { $count } शब्दों का अभ्यास:
    }
class-set-next = अगला कार्य बनाएँ
class-project = प्रोजेक्टर पर खेलें
class-task-show = इसका कोड दिखाएँ
class-task-delete = यह कार्य मिटाएँ
class-save = कक्षा रजिस्टर CSV में सेव करें
class-save-words = शब्द CSV में सेव करें
class-file = कक्षा-रजिस्टर.csv
class-words-file = कक्षा-के-शब्द.csv
class-column-known = { $task }: याद शब्द, { $number } में से
class-column = { $task }: { $figure }
class-stars = सितारे
class-notes = नोट
class-first-card = पहला कार्ड
class-second-card = दूसरा कार्ड
class-known-by = जिन छात्रों को याद है
class-asked = जिन छात्रों से पूछा गया
class-not-known-by = जिन्हें याद नहीं
refusal-class-no-moves = यह खेल का लिंक है, इसमें नतीजा नहीं है। शायद यह आपका बाँटा हुआ लिंक है, या अधूरा है।
refusal-class-task-link = यह कार्य खोलने का कोड है। छात्र का अपना कोड कार्य पूरा करने पर दिखता है।
refusal-class-not-result = यह कोड नतीजा नहीं है। इसमें लिखा है: “{ $text }”।
refusal-result-newer = यह नतीजा खेल के नए वर्ज़न का है। अपडेट के लिए पेज रीलोड करें, फिर कोशिश करें।
refusal-class-missing = वह कक्षा अब रजिस्टर में नहीं है।
refusal-pupil-missing = वह छात्र अब कक्षा रजिस्टर में नहीं है।
refusal-class-too-large = एक बार में इतने नाम नहीं जुड़ सकते। सीमा { $max } है।
refusal-words-no-board = इन शब्दों से यहाँ याददाश्त का खेल नहीं खेला जा सकता।
refusal-class-damaged = नतीजे का कुछ हिस्सा गायब है या बदल गया है। उसे फिर से माँगें।
refusal-class-deck-missing = गड्डी इस डिवाइस पर नहीं है। उसकी फ़ाइल इंपोर्ट करें, या नतीजे वहाँ पेस्ट करें जहाँ गड्डी बनाई थी।
refusal-class-too-long = यह टेक्स्ट बहुत लंबा है। एक बार में { $max } अक्षर तक पेस्ट करें।
refusal-class-too-many =
    ये बहुत ज़्यादा हैं। एक बार में ज़्यादा से ज़्यादा { $max ->
        [one] { $max } नतीजा
       *[other] { $max } नतीजे
    } पेस्ट करें।
