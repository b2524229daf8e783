review-title = Ulasan
review-summary =
    { $turns } langkah. Ingatan sempurna rata-rata perlu { $par }. { $fortune ->
        [cost] Kamu rugi { $luck } langkah karena kurang beruntung
        [saved] Kamu hemat { $luck } langkah karena beruntung
       *[even] Keberuntunganmu biasa saja
    }, dan { $memory ->
        [perfect] tidak ada langkah terbuang karena lupa
        [slight] kurang dari 0,1 langkah terbuang karena lupa
       *[cost] { $mistakes } langkah terbuang karena lupa
    }.
review-summary-hinted =
    { $turns } langkah. Ingatan sempurna rata-rata perlu { $par }. { $fortune ->
        [cost] Kamu rugi { $luck } langkah karena kurang beruntung
        [saved] Kamu hemat { $luck } langkah karena beruntung
       *[even] Keberuntunganmu biasa saja
    }, { $memory ->
        [perfect] tidak ada langkah terbuang karena lupa
        [slight] kurang dari 0,1 langkah terbuang karena lupa
       *[cost] { $mistakes } langkah terbuang karena lupa
    }, dan petunjuk menambah { $hints } langkah.
review-par = Target
review-luck = Keberuntungan
review-mistakes = Ingatan
review-hints = Petunjuk
review-hints-about = Rinciannya: { $turns } langkah dan { $hints } petunjuk. Petunjuk dihitung satu langkah, tetapi juga memberimu informasi, jadi hanya selisihnya yang dihitung rugi.
review-costliest = Yang bisa lebih baik lain kali
review-no-mistakes = Semua kartu yang kamu buka sudah pilihan terbaik.
review-turn-cost =
    Langkah ke-{ $turn } rugi { $cost ->
        [0] kurang dari 0,1
       *[other] { $cost }
    }
mistake-forgot-partner =
    Kamu melihat { $look ->
        [shape] { $face } yang satunya
        [twin] “{ $face }” yang satunya
       *[text] pasangannya, “{ $face }”,
    } di langkah ke-{ $turn }.
mistake-ignored-hint =
    Petunjuk di langkah ke-{ $turn } menandai pasangannya, yaitu { $look ->
        [shape] { $face }
       *[text] “{ $face }”
    }.
mistake-seen-first =
    Kamu sudah melihat { $look ->
        [shape] { $face }
       *[text] “{ $face }”
    } di situ pada langkah ke-{ $turn }. Kartu baru akan memberi tahu lebih banyak.
mistake-seen-second =
    Kamu melihat { $look ->
        [shape] { $face }
       *[text] “{ $face }”
    } di situ pada langkah ke-{ $turn }, jadi tidak mungkin cocok.
mistake-marked-second =
    Petunjuk di langkah ke-{ $turn } menandai { $look ->
        [shape] { $face }
       *[text] “{ $face }”
    } di situ, jadi tidak mungkin cocok.
review-steps = Langkah demi langkah
review-step = Langkah { $turn } dari { $total }
review-step-heading = Langkah { $turn } dari { $total }.
review-step-field = Langkah
review-previous = Langkah sebelumnya
review-next = Langkah berikutnya
review-step-cards =
    Kamu membuka { $look ->
        [shape] { $first } (baris { $firstRow }, kolom { $firstColumn }), lalu { $second } (baris { $secondRow }, kolom { $secondColumn })
       *[text] “{ $first }” (baris { $firstRow }, kolom { $firstColumn }), lalu “{ $second }” (baris { $secondRow }, kolom { $secondColumn })
    }.
verdict-hinted = Kamu memakai petunjuk.
verdict-best = Langkah terbaik.
verdict-lucky = Langkah terbaik, dan beruntung.
verdict-unlucky = Langkah terbaik, tetapi kurang beruntung.
review-step-projected = Menuju skor { $projected }.
review-step-board = Papan pada langkah ke-{ $turn }
review-projection = Perkiraan skor akhirmu
review-projection-about = Setelah tiap langkah: skormu saat itu, ditambah sisa langkah yang diperlukan ingatan sempurna.
review-projection-label = Grafik garis: perkiraan skor bergerak dari { $par } ke { $score }.
review-projection-axis = Perkiraan skor
review-mistake-mark = Keliru
review-spread = Dibanding ingatan sempurna
standing-usual = Ingatan sempurna perlu { $turns } langkah atau lebih pada { $share } dari semua susunan.
standing-beyond = Ingatan sempurna hampir selalu perlu kurang dari { $turns } langkah.
standing-never = Ingatan sempurna selalu perlu kurang dari { $turns } langkah.
review-closer = Makin jarang keliru, makin dekat kamu ke sana.
standing-luckiest = Ingatan sempurna pun jarang sekali mengalahkan { $turns } langkahmu.
histogram-label = Grafik batang skor, dibanding skor ingatan sempurna.
histogram-score = Skor
histogram-share = Porsi permainan
histogram-yours = Kamu
histogram-perfect = Ingatan sempurna
histogram-range = { $min }–{ $max }
records-title = Rekor
records-empty = Selesaikan satu permainan, nanti hasilnya muncul di sini.
records-about = Rekor tetap di perangkat ini. Main ulang, permainan dengan petunjuk, dan mode Transparan diberi tanda, dan tidak masuk skor terbaik, rata-rata, atau grafik.
records-about-fewer = Rekor tetap di perangkat ini. Main ulang dan permainan dengan petunjuk diberi tanda, dan tidak masuk skor terbaik, rata-rata, atau grafik.
records-board = Papan
records-missing-deck = Set yang tidak ada di perangkat ini
records-games = Permainan
records-best = Terbaik
records-average = Rata-rata
records-par = Target
records-none = –
records-spread = Skormu
records-trend = Langkah terbuang karena lupa
records-trend-about = Kemampuanmu tanpa unsur keberuntungan. Makin rendah, makin baik.
records-trend-label = Grafik garis langkah yang terbuang karena lupa, dari permainan pertamamu sampai yang terbaru.
records-trend-axis = Langkah terbuang
records-game = Permainan
records-recent = Permainan terbaru
records-date = Tanggal
records-result = Hasil
records-marks = Catatan
records-opponents = Melawan komputer
records-level = Level
records-won = Menang
records-tied = Seri
records-lost = Kalah
records-home-screen = Aplikasi ini menyimpan rekor terpisah dari browser. Untuk memindahkannya, pilih “Ekspor” di browser, lalu “Impor” di sini.
records-export = Ekspor
records-import = Impor
records-clear = Hapus
records-file = rekor-cocokkan-kartu.json
records-imported = { $added } permainan ditambahkan. { $repeated } permainan sudah ada.
records-not-stored = Penyimpanan browser ini diblokir, jadi permainan itu hanya ada sampai halaman ditutup.
records-confirm-clear = Hapus semua rekor dan rentetan harianmu? Ini tidak bisa dibatalkan. Ekspor dulu kalau ingin menyimpan salinannya.
records-confirm-clear-no-daily = Hapus semua rekor? Ini tidak bisa dibatalkan. Ekspor dulu kalau ingin menyimpan salinannya.
records-cleared = Rekor dihapus.
