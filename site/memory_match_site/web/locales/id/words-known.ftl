knowledge-known = Hafal
knowledge-learning = Belum hafal
knowledge-new = Baru
knowledge-due = { $count } untuk hari ini
words-title = Yang kamu hafal
words-learn = Belajar
words-not-started = Belum dimulai
words-none-due = Tidak ada untuk hari ini
words-hardest-first = Tersulit dulu
words-status-known = Hafal
words-status-learning = Belum hafal
words-status-new = Baru
words-due-today = Untuk hari ini
words-due-in =
    { $count ->
        [1] Muncul lagi besok
       *[other] Muncul { $count } hari lagi
    }
words-more = Tampilkan lagi (sisa { $count })
words-afresh = Mulai dari awal
words-confirm-afresh = Mulai “{ $title }” dari awal? Semua pasangan akan dianggap baru lagi. Ini tidak bisa dibatalkan.
words-afresh-done = Semua pasangan menjadi baru lagi.
words-about-learn = Satu ronde hanya beberapa menit, tanpa batas waktu. Pasangan yang belum tepat muncul lagi sampai kamu hafal.
words-round-under-way = Ronde sedang berjalan
words-imported = Kemajuanmu di mode Belajar untuk { $count } pasang sudah ditambahkan.
words-cleared-too = Kemajuanmu di mode Belajar juga akan dihapus.
