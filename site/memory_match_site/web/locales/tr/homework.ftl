homework-known = { $known }/{ $pairs }
homework-title = Ödev
homework-check = Mini test
homework-game = Hafıza oyunu
homework-who = Kim oynuyor?
homework-name = Adını yaz
homework-name-or-tap = Adına dokun ya da adını yaz
homework-start = Başla
homework-me = Evet, benim
homework-another = Benim adım da { $name }
homework-done = Bitti
homework-leave = Ödevden çık
homework-opened = Ödev, { $board }.
homework-not-me = Ben değilim
homework-back = Ödeve dön
homework-check-progress = Mini test: { $number }/{ $total }
homework-good-try = İyi denemeydi!
homework-show = Bunu öğretmenine göster
homework-code = QR kod olarak sonucun
homework-next = Sıradaki öğrenci
homework-try-again = Yeniden dene
homework-copy = Kopyala
homework-copied = Kopyalandı
homework-missed = Yeniden bakılacak { $count } çift
homework-practise = Alıştırma yap
homework-practise-about = Aynı kartlar, yalnızca senin için
homework-results = Sonuçlarım
homework-attempt = Deneme { $number }
homework-result-count = { $count } sonuç
homework-remove = Kaldır
homework-remove-named = Kaldır: { $name }
homework-remove-player = Bir adı kaldır
homework-remove-player-question =
    { $count ->
        [0] { $name } bu cihazdan kaldırılsın mı? Oyunları da silinecek.
        [one] { $name } bu cihazdan kaldırılsın mı? Oyunları ve { $count } sonucu da silinecek.
       *[other] { $name } bu cihazdan kaldırılsın mı? Oyunları ve { $count } sonucu da silinecek.
    }
homework-remove-result-question = “{ $name }” kaldırılsın mı? Onu artık öğretmenine gösteremezsin.
homework-remove-task-question =
    { $count ->
        [0] “{ $name }” bu cihazdan kaldırılsın mı?
        [one] “{ $name }” bu cihazdan kaldırılsın mı? { $count } sonucu da silinecek.
       *[other] “{ $name }” bu cihazdan kaldırılsın mı? { $count } sonucu da silinecek.
    }
