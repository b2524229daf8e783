challenge-to-beat =
    { $turns ->
        [one] Zu schlagen: { $turns } Zug
       *[other] Zu schlagen: { $turns } Züge
    }
challenge-to-beat-named =
    { $turns ->
        [one] Zu schlagen: { $turns } Zug von { $name }
       *[other] Zu schlagen: { $turns } Züge von { $name }
    }
challenge-table = Beide Spiele, in Zügen
challenge-you = Du
challenge-friend = Gegenüber
challenge-turns = Züge
challenge-hints = Tipps
challenge-tie = Gleichstand!
challenge-won =
    { $turns ->
        [one] Du gewinnst mit { $turns } Zug Vorsprung!
       *[other] Du gewinnst mit { $turns } Zügen Vorsprung!
    }
challenge-lost =
    { $turns ->
        [one] Nur { $turns } Zug Rückstand
       *[other] { $turns } Züge Rückstand
    }
challenge-sign = Namen hinzufügen
challenge-signed = Du teilst als { $name }
challenge-sign-title = Von wem ist es?
challenge-sign-about = Schreib deinen Namen dazu. So wissen deine Lehrkraft und alle anderen, von wem das Ergebnis ist.
challenge-sign-field = Dein Name
challenge-send = Senden
challenge-code = Ergebniscode:
