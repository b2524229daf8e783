refusal-deal-number = “{ $value }” बाज़ी नंबर नहीं है। 0 से { $max } तक की कोई पूर्ण संख्या डालें।
refusal-bad-request = खेल यह नहीं कर पाया। कुछ नहीं बदला।
refusal-deal-missing = बाज़ी नंबर नहीं दिया गया है।
refusal-link-ignored = लिंक में जो समझ नहीं आया, वह हमने छोड़ दिया: “{ $value }”।
refusal-link-repeated = उस लिंक में “{ $value }” दो बार है, और दोनों की वैल्यू अलग है।
refusal-link-pairs = उस लिंक में “{ $value }” जोड़ियाँ माँगी गई हैं। बोर्ड पर { $min } से { $max } होती हैं।
refusal-link-mode = उस लिंक में “{ $value }” मोड माँगा गया है। मोड ये हैं: solo, learn, gentle, two, teams, recall और computer।
refusal-link-only = उस लिंक में “{ $value }” जोड़ियाँ चुनी गई हैं। उसमें { $min } से { $max } लाइन नंबर होने चाहिए, जैसे 1-4-7।
refusal-link-cut = वह लिंक अधूरा है। उसकी सारी लाइनें एड्रेस बार में कॉपी करें, या लिंक फिर से माँगें।
refusal-link-task = उस लिंक में कार्य का नाम “{ $value }” है। नाम में सिर्फ़ A से Z तक के अक्षर और अंक होते हैं, ज़्यादा से ज़्यादा { $max }।
refusal-link-pass = उस लिंक में पास होने के अंक “{ $value }” हैं। यह 0 से 100 तक की पूर्ण संख्या होनी चाहिए।
refusal-task-mode = कार्य के लिंक में solo या learn मोड होना चाहिए।
refusal-task-too-few-pairs =
    { $min ->
        [one] कार्य में कम से कम { $min } जोड़ी चाहिए।
       *[other] कार्य में कम से कम { $min } जोड़ियाँ चाहिए।
    }
refusal-task-missing = वह कार्य अब इस डिवाइस पर नहीं है।
refusal-player-name-missing = पहले नाम लिखें।
refusal-player-name-shared = { $name } नाम के एक से ज़्यादा बच्चे हैं। अपनी तस्वीर पर टैप करें।
refusal-player-missing = वह खिलाड़ी अब इस डिवाइस पर नहीं है।
refusal-link-level = उस लिंक में “{ $value }” लेवल माँगा गया है। लेवल ये हैं: easy, normal, strong और perfect।
refusal-link-too-long = वह लिंक बहुत लंबा है: उसके कार्ड { $max } अक्षर तक ही ले सकते हैं। गड्डी की फ़ाइल मँगाएँ।
refusal-link-cards = उस लिंक के कार्ड पढ़े नहीं जा सके। शायद लिंक कट गया है।
refusal-link-newer = वह लिंक खेल के नए वर्ज़न से बना है। अपडेट के लिए रीलोड करें, फिर कोशिश करें।
refusal-challenge-impossible = उस लिंक का नतीजा उसके बोर्ड पर मुमकिन नहीं है। लिंक फिर से मँगाएँ।
refusal-challenge-unfinished = उस लिंक का खेल आखिर तक नहीं पहुँचता। शायद लिंक कट गया है।
refusal-challenge-too-long = उस लिंक का खेल चुनौती बनने के लिए बहुत लंबा है।
refusal-challenge-mode = सिर्फ़ “अकेले” मोड का खेल ही चुनौती बन सकता है।
refusal-daily-closed = उस दिन की पहेली अभी नहीं आई है।
refusal-daily-not-offered = इस साइट पर रोज़ की पहेली नहीं है।
refusal-mode-not-offered = इस साइट पर “{ $value }” मोड नहीं है।
refusal-deck-not-offered = इस साइट पर वे कार्ड नहीं हैं।
refusal-game-missing = वह खेल अब इस डिवाइस पर नहीं है।
refusal-games-outdated =
    इस साइट के कार्ड बदल गए हैं, इसलिए { $count ->
        [one] { $count } अधूरा खेल जारी नहीं रह सकता
       *[other] { $count } अधूरे खेल जारी नहीं रह सकते
    }।
refusal-result-not-kept =
    आप इसे पहले { $turns ->
        [one] { $turns } चाल
       *[other] { $turns } चालों
    } में पूरा कर चुके हैं। वह खेल दोबारा नहीं दिखाया जा सकता, इसलिए यह नया खेल है।
refusal-draft-missing = वह ड्राफ़्ट किसी दूसरे टैब में सेव किया या हटाया जा चुका है।
refusal-deck-missing = वह गड्डी इस डिवाइस पर नहीं है। उसकी फ़ाइल मँगाएँ और “कार्ड” में जाकर इंपोर्ट करें।
refusal-deck-no-previous = वह गड्डी तब से बदल चुकी है, इसलिए उसका पिछला वर्ज़न अब मौजूद नहीं है।
refusal-deck-too-few =
    उस लिंक को { $wanted ->
        [one] { $wanted } जोड़ी
       *[other] { $wanted } जोड़ियाँ
    } चाहिए, पर गड्डी से सिर्फ़ { $count ->
        [one] { $count } बन सकती है
       *[other] { $count } बन सकती हैं
    }।
refusal-board-smaller =
    इस बोर्ड में सिर्फ़ { $count ->
        [one] { $count } जोड़ी है
       *[other] { $count } जोड़ियाँ हैं
    }। इससे बड़े बोर्ड में किसी कार्ड के दो सही जवाब होते।
refusal-deck-too-small =
    गड्डी में कम से कम { $min ->
        [one] { $min } जोड़ी
       *[other] { $min } जोड़ियाँ
    } होनी चाहिए।
refusal-deck-too-large =
    गड्डी में ज़्यादा से ज़्यादा { $max ->
        [one] { $max } जोड़ी हो सकती है
       *[other] { $max } जोड़ियाँ हो सकती हैं
    }।
refusal-deck-file-too-large = इस गड्डी की तस्वीरों और आवाज़ों से फ़ाइल { $max } MB से बड़ी हो जाएगी, जो फिर इंपोर्ट नहीं होगी। इसकी छोटी-छोटी गड्डियाँ बनाएँ।
refusal-deck-no-fair-board = इन कार्डों से सही बोर्ड नहीं बन सकता। किन्हीं भी दो जोड़ियों के कार्ड आपस में भी मिलते हैं, जैसे “{ $card }” और “{ $other }”। अलग जवाबों वाली कुछ जोड़ियाँ जोड़ें।
refusal-deck-all-alike = हर जोड़ी का एक कार्ड बाकी जोड़ियों में भी है, इसलिए कोई दो जोड़ियाँ एक बोर्ड पर नहीं आ सकतीं।
refusal-title-missing = गड्डी को एक नाम दें।
refusal-title-too-long = गड्डी का नाम { $max } अक्षर तक का हो सकता है।
refusal-language = “{ $value }” भाषा का कोड नहीं है। en, es या pt-BR जैसा कोड डालें।
refusal-row-half-filled = लाइन { $place } में दो में से एक ही कार्ड है।
refusal-row-text-too-long = लाइन { $place } का एक कार्ड { $max } अक्षर से लंबा है।
refusal-row-undescribed = लाइन { $place } की एक तस्वीर का ब्योरा नहीं लिखा है।
refusal-row-picture-missing = लाइन { $place } की एक तस्वीर गायब है।
refusal-file-same-face = “{ $other }” और “{ $place }” एक ही तस्वीर हैं। एक हटा दें।
refusal-file-text-too-long = “{ $place }” का नाम { $max } अक्षर से लंबा है।
refusal-file-undescribed = “{ $place }” को एक नाम चाहिए, जो स्क्रीन रीडर के लिए उसका ब्योरा होगा।
refusal-picture-too-large = तस्वीर “{ $name }” { $max } मेगापिक्सल से बड़ी है।
refusal-pasted-nothing = अभी जोड़ने को कुछ नहीं है। पहले कुछ लाइनें पेस्ट करें या लिखें।
refusal-picture-unreadable = “{ $name }” को तस्वीर की तरह खोला नहीं जा सका।
refusal-table-too-long = टेबल { $max } अक्षर तक की हो सकती है।
refusal-table-too-wide = लाइन { $row } में { $max } से ज़्यादा सेल हैं। हर जोड़ी को अलग लाइन में रखें।
refusal-table-no-column = टेबल में “{ $name }” कोई भरा हुआ कॉलम नहीं है। कॉलम का नंबर, अक्षर या नाम बताएँ।
refusal-table-unknown-separator = ज़्यादातर लाइनों में “{ $mark }” है, जो दो कार्ड अलग कर सकता है या एक कार्ड का हिस्सा हो सकता है। इसे बीच का निशान चुनें, या हर लाइन में एक कार्ड के लिए “कोई नहीं” चुनें।
refusal-table-picture-pasted = लाइन { $row } में तस्वीर है, जो पेस्ट नहीं हो सकती। तस्वीर वाली लाइनें निकाल दें और उन्हें “फ़ोटो जोड़ें” से जोड़ें।
left-out-alone = लाइन { $row } में सिर्फ़ “{ $text }” है।
left-out-repeat = लाइन { $row } पहले आ चुकी है: “{ $text }”।
refusal-table-odd-lines = लाइन { $row } से { $last } तक पूरी जोड़ियाँ नहीं बनतीं। छूटी लाइन जोड़ें, या हर जोड़ी और हेडिंग के बाद एक खाली लाइन छोड़ें।
refusal-table-cloze = लाइन { $row } क्लोज़ नोट है, जिसमें दो हिस्सों की जगह खाली जगहें भरनी होती हैं। सिर्फ़ आगे और पीछे के हिस्से वाले नोट एक्सपोर्ट करें।
refusal-table-two-separators = लाइन { $row } “{ $one }” पर भी बँट सकती है और “{ $other }” पर भी। जिन कार्डों में इनमें से कोई है, उनके दोनों तरफ़ कोट्स लगाएँ, या बीच का निशान चुनें।
refusal-table-separator-in-some-rows = लाइन { $row } में “{ $mark }” नहीं है, पर लाइन { $other } में है। अगर हर लाइन में दो कार्ड हैं, तो लाइन { $row } पूरी करें। अगर एक कार्ड है, तो बीच के निशान में “कोई नहीं” चुनें।
refusal-table-number-or-pair = लाइन { $row } में “{ $text }” एक नंबर भी हो सकता है और दो कार्ड भी। हर नंबर के दोनों तरफ़ कोट्स लगाएँ, या दो कार्ड के बीच के हर कॉमा के बाद स्पेस दें।
refusal-file-too-large = फ़ाइल “{ $name }” { $max } MB से बड़ी है।
refusal-file-newer = वह फ़ाइल खेल के नए वर्ज़न से बनी है। अपडेट के लिए रीलोड करें, फिर कोशिश करें।
refusal-not-a-deck-file = वह “जोड़ी मिलाओ” की गड्डी की फ़ाइल नहीं है, या खराब है। स्प्रेडशीट हो तो उसकी लाइनें कॉपी करें, फिर “खुद बनाएँ” और “लिस्ट पेस्ट करें” चुनें।
refusal-not-a-records-file = वह “जोड़ी मिलाओ” के रिकॉर्ड की फ़ाइल नहीं है, या खराब है। कुछ नहीं बदला।
refusal-record-damaged = उस फ़ाइल में खेल { $place } खराब है। कुछ नहीं बदला।
refusal-stored-damaged = इस डिवाइस पर सेव की हुई कोई चीज़ खराब है। उसे वैसे ही छोड़ दिया है। आप खेलना जारी रखें।
refusal-stored-newer = इस डिवाइस पर कोई चीज़ खेल के नए वर्ज़न ने सेव की है। उसे वैसे ही छोड़ दिया है। आप खेलना जारी रखें।
storage-not-saving = आपके खेल और ड्राफ़्ट सेव नहीं हो रहे: इस ब्राउज़र की स्टोरेज ब्लॉक है या भर गई है। खेल फिर भी चलेगा।
storage-full = इस ब्राउज़र की स्टोरेज भर गई है, इसलिए कुछ नहीं बदला। थोड़ी जगह बनाकर फिर कोशिश करें।
refusal-row-sound-missing = लाइन { $place } की रिकॉर्डिंग गायब है। उसे फिर जोड़ें।
refusal-row-sound-undescribed = लाइन { $place } की रिकॉर्डिंग के शब्द नहीं लिखे हैं। जो खिलाड़ी सुन नहीं सकते, उनके लिए लिखें कि उसमें क्या कहा गया है।
refusal-sound-too-long = आवाज़ “{ $name }” बहुत लंबी है। कार्ड की आवाज़ { $max } सेकंड तक की हो सकती है।
