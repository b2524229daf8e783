homework-known = { $known } dari { $pairs }
homework-title = PR
homework-check = Kuis
homework-game = Permainan ingatan
homework-who = Siapa yang main?
homework-name = Ketik namamu
homework-name-or-tap = Ketuk namamu, atau ketik
homework-start = Mulai
homework-me = Itu aku
homework-another = Aku { $name } yang lain
homework-done = Selesai
homework-leave = Keluar dari PR
homework-opened = PR, { $board }.
homework-not-me = Bukan aku
homework-back = Kembali ke PR
homework-check-progress = Kuis: { $number } dari { $total }
homework-good-try = Usaha yang bagus!
homework-show = Tunjukkan ini ke gurumu
homework-code = Hasilmu, dalam kode QR
homework-next = Siswa berikutnya
homework-try-again = Coba lagi
homework-copy = Salin
homework-copied = Disalin
homework-missed = { $count } pasang untuk dilihat lagi
homework-practise = Latihan
homework-practise-about = Kartu yang sama, untukmu sendiri
homework-results = Hasilku
homework-attempt = Percobaan { $number }
homework-result-count = { $count } hasil
homework-remove = Hapus
homework-remove-named = Hapus { $name }
homework-remove-player = Hapus nama
homework-remove-player-question =
    { $count ->
        [0] Hapus { $name } dari perangkat ini? Permainannya ikut terhapus.
       *[other] Hapus { $name } dari perangkat ini? Permainan dan { $count } hasilnya ikut terhapus.
    }
homework-remove-result-question = Hapus “{ $name }”? Kamu tidak bisa lagi menunjukkannya ke gurumu.
homework-remove-task-question =
    { $count ->
        [0] Hapus “{ $name }” dari perangkat ini?
       *[other] Hapus “{ $name }” dari perangkat ini? { $count } hasilnya ikut terhapus.
    }
