challenge-to-beat =
    इससे बेहतर करें: { $turns ->
        [one] { $turns } चाल
       *[other] { $turns } चालें
    }
challenge-to-beat-named =
    इससे बेहतर करें: { $name } की { $turns ->
        [one] { $turns } चाल
       *[other] { $turns } चालें
    }
challenge-table = दोनों खेल, चालों में
challenge-you = आप
challenge-friend = दोस्त
challenge-turns = चालें
challenge-hints = हिंट
challenge-tie = बराबरी!
challenge-won =
    { $turns ->
        [one] { $turns } चाल
       *[other] { $turns } चालों
    } से आपकी जीत!
challenge-lost =
    { $turns ->
        [one] बस { $turns } चाल पीछे
       *[other] { $turns } चालें पीछे
    }
challenge-sign = अपना नाम जोड़ें
challenge-signed = { $name } के नाम से शेयर होगा
challenge-sign-title = किसकी तरफ़ से?
challenge-sign-about = अपना नाम जोड़ें, ताकि टीचर या दोस्त को पता चले कि यह नतीजा किसका है।
challenge-sign-field = आपका नाम
challenge-send = भेजें
challenge-code = नतीजे का कोड:
