knowledge-known = Biliyorum
knowledge-learning = Öğreniyorum
knowledge-new = Yeni
knowledge-due = Bugün sorulacak: { $count }
words-title = Bildiklerin
words-learn = Öğren
words-not-started = Henüz başlanmadı
words-none-due = Bugün sorulacak çift yok
words-hardest-first = Önce en zorlar
words-status-known = Biliyorum
words-status-learning = Öğreniyorum
words-status-new = Yeni
words-due-today = Bugün sorulacak
words-due-in =
    { $count ->
        [1] Yarın sorulacak
        [one] { $count } gün sonra sorulacak
       *[other] { $count } gün sonra sorulacak
    }
words-more = Daha fazla göster ({ $count } kaldı)
words-afresh = Sıfırdan başla
words-confirm-afresh = “{ $title }” destesine sıfırdan başlansın mı? Bütün çiftler yine yeni sayılacak. Bu işlem geri alınamaz.
words-afresh-done = Bütün çiftler artık yeni sayılıyor.
words-about-learn = Bir tur birkaç dakika sürer, süre tutulmaz. Bilemediğin çiftler, sen öğrenene kadar yine gelir.
words-round-under-way = Tur sürüyor
words-imported = Öğren modundaki ilerlemen { $count } çift için eklendi.
words-cleared-too = Öğren modundaki ilerlemen de silinecek.
