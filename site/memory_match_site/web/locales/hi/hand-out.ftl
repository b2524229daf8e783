hand-out-menu = बाँटें
hand-out-menu-about = छात्रों के लिए लिंक, QR कोड या प्रिंट
hand-out-size = साइज़
hand-out-link = लिंक
hand-out-copy = लिंक कॉपी करें
hand-out-copied = कॉपी हो गया।
hand-out-share = शेयर करें
hand-out-selected = टेक्स्ट चुना हुआ है। कीबोर्ड से कॉपी करें, या उसे दबाकर रखें।
hand-out-scan = स्कैन करें और खेलें
hand-out-long-for-chat = यह लिंक कुछ चैट ऐप के लिए बहुत लंबा है। इसे ईमेल से भेजें, या कोर्स के पेज पर डालें।
hand-out-has-media = तस्वीरें और रिकॉर्डिंग लिंक या QR कोड में नहीं समातीं। नीचे वाली ज़िप या गड्डी की फ़ाइल बाँटें।
hand-out-too-long = यह गड्डी लिंक या QR कोड के लिए बहुत बड़ी है। नीचे वाली ज़िप या गड्डी की फ़ाइल बाँटें।
hand-out-paper = कागज़ के कार्ड
hand-out-paper-about = पूरी गड्डी, काटने के लिए। पीछे का डिज़ाइन चाहिए तो दोनों तरफ़ प्रिंट करें और लंबे किनारे से पलटें।
hand-out-backs = पीछे के डिज़ाइन के साथ
hand-out-print = कार्ड प्रिंट करें
refusal-too-many-to-print =
    यह गड्डी प्रिंट के लिए बहुत बड़ी है। सीमा { $max ->
        [one] { $max } जोड़ी
       *[other] { $max } जोड़ियों
    } की है।
hand-out-zip-about = ऑफ़लाइन खेलने के लिए अनज़िप करें, या Moodle या किसी और कोर्स साइट पर SCORM पैकेज की तरह अपलोड करें।
hand-out-zip-save = ज़िप सेव करें
hand-out-embed = कोर्स के पेज में लगाएँ
hand-out-embed-copy = एम्बेड कोड कॉपी करें
hand-out-frame = याददाश्त का खेल: { $title }
