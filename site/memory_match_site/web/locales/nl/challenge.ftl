challenge-to-beat =
    { $turns ->
        [one] Te verslaan: { $turns } beurt
       *[other] Te verslaan: { $turns } beurten
    }
challenge-to-beat-named =
    { $turns ->
        [one] Te verslaan: { $turns } beurt van { $name }
       *[other] Te verslaan: { $turns } beurten van { $name }
    }
challenge-table = Beide spellen, in beurten
challenge-you = Jij
challenge-friend = Uitdager
challenge-turns = Beurten
challenge-hints = Hints
challenge-tie = Gelijkspel!
challenge-won =
    { $turns ->
        [one] Je wint met { $turns } beurt verschil!
       *[other] Je wint met { $turns } beurten verschil!
    }
challenge-lost =
    { $turns ->
        [one] Maar { $turns } beurt achterstand
       *[other] { $turns } beurten achterstand
    }
challenge-sign = Zet je naam erbij
challenge-signed = Je deelt als { $name }
challenge-sign-title = Van wie komt het?
challenge-sign-about = Zet je naam erbij, dan weten je leerkracht en je vrienden van wie dit resultaat is.
challenge-sign-field = Je naam
challenge-send = Versturen
challenge-code = Resultaatcode:
