backup-title = Her şeyi kaydet
backup-menu-about = Bir kopya saklayın ya da başka bilgisayara geçin
backup-about = Desteleriniz, skorlarınız, ilerlemeniz, ödevleriniz ve not defteriniz yalnızca bu tarayıcıda saklanır. Bir kopya saklamak ya da başka bir bilgisayara taşımak için hepsini tek dosyaya kaydedin.
backup-about-fewer = Burada yaptığınız her şey yalnızca bu tarayıcıda saklanır. Bir kopya saklamak ya da başka bir bilgisayara taşımak için tek dosyaya kaydedin.
backup-names = Dosyada öğrencilerin adları ve sonuçları var. Gizli tutun.
backup-about-restoring = Geri yüklenen dosya buradakilere eklenir, sonraki çalışmalarınız korunur.
backup-save = Dosyayı kaydet
backup-restore = Dosyadan geri yükle
backup-file = hafıza-oyunu-her-şey-{ $date }.zip
backup-making = Dosya hazırlanıyor…
backup-reading = Dosya okunuyor…
backup-made = “{ $name }” dosyasını indirilenlerde bulabilirsiniz.
backup-media-lost = Dosya hazırlandı, ancak artık bu cihazda bulunmayan { $count } resim ya da ses eklenemedi.
backup-not-stored = Tarayıcının depolaması engellendiği için yüklenenler yalnızca bu sayfa kapanana kadar kalır.
backup-class-unnamed = Geri yüklenen sınıf
backup-class-book = Not defteri yalnızca bu tarayıcıda saklanır.

backup-holds = Dosyadakiler
backup-holds-nothing = Henüz kaydedilecek bir şey yok.
backup-restored = Geri yüklenenler
backup-nothing-new = O dosyadaki her şey zaten burada.
backup-decks = { $count } deste
backup-drafts = { $count } taslak
backup-tasks = { $count } ödev
backup-classes = { $count } sınıf
backup-pupils = { $count } öğrenci
backup-results = { $count } sonuç
backup-players = { $count } oyuncu
backup-games = { $count } bitmiş oyun
backup-pairs = Öğren modunda { $count } çift
backup-updated =
    { $count ->
        [one] Şu deste güncellendi, önceki sürümü Kartlar bölümünde duruyor: { $titles }.
       *[other] Şu desteler güncellendi, önceki sürümleri Kartlar bölümünde duruyor: { $titles }.
    }
backup-beside =
    { $count ->
        [one] Şu deste buradakinden farklı olduğu için Kartlar bölümünde artık iki sürümü de var: { $titles }.
       *[other] Şu desteler buradakilerden farklı olduğu için Kartlar bölümünde artık her birinin iki sürümü de var: { $titles }.
    }
backup-left-out = Bu sitede yalnızca sitenin kendi desteleri oynandığı için { $count } deste alınmadı.
backup-decks-imported = { $count } deste içe aktarıldı.

backup-send = Deste gönder
backup-send-menu-about = Meslektaşınız için, öğrenci adı içermeyen bir dosya
backup-send-about = Dosyada yalnızca seçtiğiniz desteler, resimleri ve sesleriyle bulunur. Not defteriniz, skorlarınız ve ilerlemeniz burada kalır. Meslektaşınız dosyayı Kartlar bölümünde “Deste içe aktar” ile açar.
backup-send-empty = Henüz kendi desteniz yok. Kartlar bölümünde bir tane hazırlayınca buradan gönderebilirsiniz.
backup-send-all = Tümünü seç
backup-send-none = Seçimi kaldır
backup-send-file = hafıza-oyunu-desteler.zip

refusal-no-decks-chosen = En az bir deste seçin.
refusal-not-a-backup = O dosya “Her şeyi kaydet” ya da “Deste gönder” ile hazırlanmamış. Hiçbir şey değişmedi.
refusal-backup-damaged = O dosya bozuk ya da eksik. Hiçbir şey değişmedi. Yeniden kopyalayın ya da yenisini kaydedin.
refusal-backup-too-large = Bu kadarı tek dosyaya sığmaz: sınır toplam { $max } MB, resim ve sesler hariç { $text } MB. En büyük desteleri ayrı dosyalara kaydedin.
refusal-backup-is-deck-file = Bu, tek bir destenin dosyası. Kartlar bölümünde “Deste içe aktar” ile açın.
refusal-backup-is-records-file = Bu bir skor dosyası. Skorlar bölümünde “İçe aktar” ile açın.
refusal-deck-file-is-backup = O dosya “Her şeyi kaydet” ile hazırlanmış ve öğrenci adları içerebilir. “Öğretmenler için” altındaki “Her şeyi kaydet” bölümünde açın.
