review-title = İnceleme
review-summary =
    { $turns } hamle. Kusursuz hafızanın ortalaması { $par }; { $fortune ->
        [cost] şanssızlık sana { $luck } hamle kaybettirdi
        [saved] şans sana { $luck } hamle kazandırdı
       *[even] şansın etkisi olmadı
    }, { $memory ->
        [perfect] hafızan seni hiç yanıltmadı
        [slight] unuttukların 0,1 hamleden aza mal oldu
       *[cost] unuttukların { $mistakes } hamleye mal oldu
    }.
review-summary-hinted =
    { $turns } hamle. Kusursuz hafızanın ortalaması { $par }; { $fortune ->
        [cost] şanssızlık sana { $luck } hamle kaybettirdi
        [saved] şans sana { $luck } hamle kazandırdı
       *[even] şansın etkisi olmadı
    }, { $memory ->
        [perfect] hafızan seni hiç yanıltmadı
        [slight] unuttukların 0,1 hamleden aza mal oldu
       *[cost] unuttukların { $mistakes } hamleye mal oldu
    }, ipuçları da { $hints } hamle kaybettirdi.
review-par = Hedef
review-luck = Şans
review-mistakes = Hafıza
review-hints = İpucu
review-hints-about = Yani { $turns } hamle ve { $hints } ipucu. İpucu skora bir ekler ama sana bilgi de verir; bu yüzden yalnızca aradaki fark kayıp sayılır.
review-costliest = Nerede daha iyi oynayabilirsin?
review-no-mistakes = Seçtiğin her kart en iyi seçim kadar iyiydi.
review-turn-cost =
    { $turn }. hamledeki kayıp: { $cost ->
        [0] 0,1’den az
       *[other] { $cost }
    }
mistake-forgot-partner =
    { $look ->
        [shape] Diğer { $face } kartını { $turn }. hamlede görmüştün.
        [twin] Diğer “{ $face }” kartını { $turn }. hamlede görmüştün.
       *[text] Eşi olan “{ $face }” kartını { $turn }. hamlede görmüştün.
    }
mistake-ignored-hint =
    { $turn }. hamledeki ipucu, eşi olan { $look ->
        [shape] { $face }
       *[text] “{ $face }”
    } kartını işaretlemişti.
mistake-seen-first =
    Oradaki { $look ->
        [shape] { $face }
       *[text] “{ $face }”
    } kartını { $turn }. hamlede zaten görmüştün. Yeni bir karttan daha çok şey öğrenirdin.
mistake-seen-second =
    Oradaki { $look ->
        [shape] { $face }
       *[text] “{ $face }”
    } kartını { $turn }. hamlede görmüştün, yani eşleşemezdi.
mistake-marked-second =
    { $turn }. hamledeki ipucu oradaki { $look ->
        [shape] { $face }
       *[text] “{ $face }”
    } kartını işaretlemişti, yani eşleşemezdi.
review-steps = Hamle hamle
review-step = Hamle { $turn }/{ $total }
review-step-heading = Hamle { $turn }/{ $total }.
review-step-field = Hamle
review-previous = Önceki hamle
review-next = Sonraki hamle
review-step-cards =
    { $look ->
        [shape] Önce { $first } (satır { $firstRow }, sütun { $firstColumn }), sonra { $second } (satır { $secondRow }, sütun { $secondColumn }) kartını açtın.
       *[text] Önce “{ $first }” (satır { $firstRow }, sütun { $firstColumn }), sonra “{ $second }” (satır { $secondRow }, sütun { $secondColumn }) kartını açtın.
    }
verdict-hinted = İpucu kullandın.
verdict-best = En iyi hamle.
verdict-lucky = En iyi hamle, şans da yardım etti.
verdict-unlucky = En iyi hamle ama şans yardım etmedi.
review-step-projected = Beklenen skor: { $projected }.
review-step-board = { $turn }. hamlede tahta
review-projection = Beklenen skorun nasıl değişti?
review-projection-about = Her hamleden sonra: o ana kadarki skorun, artı kusursuz hafızanın bitirmek için yapacağı hamleler.
review-projection-label = Çizgi grafiği: beklenen skor başta { $par }, sonda { $score }.
review-projection-axis = Beklenen skor
review-mistake-mark = Dalgınlık
review-spread = Kusursuz hafızaya kıyasla
standing-usual = Kusursuz hafıza, dizilişlerin { $share } kadarında { $turns } ya da daha çok hamlede bitirir.
standing-beyond = Kusursuz hafızaya neredeyse her zaman { $turns } hamleden azı yeter.
standing-never = Kusursuz hafızaya her zaman { $turns } hamleden azı yeter.
review-closer = Önlediğin her dalgınlık seni biraz daha yaklaştırır.
standing-luckiest = Kusursuz hafıza bile senin { $turns } hamlelik skorunu çok nadir geçer.
histogram-label = Skorları kusursuz hafızanınkilerle karşılaştıran çubuk grafik.
histogram-score = Skor
histogram-share = Oyunların oranı
histogram-yours = Sen
histogram-perfect = Kusursuz hafıza
histogram-range = { $min }–{ $max }
records-title = Skorlar
records-empty = Bir oyun bitir, burada görünsün.
records-about = Skorlar bu cihazda kalır. Tekrarlar, ipucu alınan oyunlar ve saydam oyunlar işaretlenir; rekoruna, ortalamana ve grafiklere katılmaz.
records-about-fewer = Skorlar bu cihazda kalır. Tekrarlar ve ipucu alınan oyunlar işaretlenir; rekoruna, ortalamana ve grafiklere katılmaz.
records-board = Tahta
records-missing-deck = Bu cihazda olmayan bir deste
records-games = Oyun
records-best = Rekor
records-average = Ortalama
records-par = Hedef
records-none = –
records-spread = Skorların
records-trend = Unutma yüzünden kaybedilen hamleler
records-trend-about = Şansın payı çıkınca kalan becerin. Ne kadar düşükse o kadar iyi.
records-trend-label = İlk oyunundan sonuncusuna, unutma yüzünden kaybedilen hamlelerin çizgi grafiği.
records-trend-axis = Kayıp hamle
records-game = Oyun
records-recent = Son oyunlar
records-date = Tarih
records-result = Sonuç
records-marks = Açıklama
records-opponents = Bilgisayara karşı
records-level = Seviye
records-won = Galibiyet
records-tied = Berabere
records-lost = Yenilgi
records-home-screen = Bu uygulama, skorlarını tarayıcıdakilerden ayrı tutar. Getirmek için tarayıcıda “Dışa aktar”ı, sonra burada “İçe aktar”ı seç.
records-export = Dışa aktar
records-import = İçe aktar
records-clear = Sil
records-file = hafıza-oyunu-skorlar.json
records-imported = { $added } oyun eklendi. { $repeated } oyun zaten vardı.
records-not-stored = Tarayıcının depolaması engellendiği için bu oyunlar yalnızca sayfayı kapatana kadar kalır.
records-confirm-clear = Bütün skorlar ve günlük serin silinsin mi? Bu işlem geri alınamaz. Bir kopya saklamak için önce dışa aktar.
records-confirm-clear-no-daily = Bütün skorlar silinsin mi? Bu işlem geri alınamaz. Bir kopya saklamak için önce dışa aktar.
records-cleared = Skorlar silindi.
