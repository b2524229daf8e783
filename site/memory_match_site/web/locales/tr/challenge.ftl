challenge-to-beat = Geçilecek skor: { $turns } hamle
challenge-to-beat-named = Geçilecek skor: { $turns } hamle ({ $name })
challenge-table = İki oyun, hamle olarak
challenge-you = Sen
challenge-friend = Arkadaşın
challenge-turns = Hamle
challenge-hints = İpucu
challenge-tie = Berabere!
challenge-won = { $turns } hamle farkla kazandın!
challenge-lost =
    { $turns ->
        [one] Yalnızca { $turns } hamle geridesin
       *[other] { $turns } hamle geridesin
    }
challenge-sign = Adını ekle
challenge-signed = { $name } adıyla paylaşılıyor
challenge-sign-title = Kimden geliyor?
challenge-sign-about = Adını ekle ki öğretmenin ya da arkadaşın bu sonucun kimin olduğunu bilsin.
challenge-sign-field = Adın
challenge-send = Gönder
challenge-code = Sonuç kodu:
