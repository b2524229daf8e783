### Model-translated. Corrections are welcome: see docs/languages.md.
### Tone: short, warm, standard Indonesian; “kamu” and “-mu” for the player, “Anda” on screens that only teachers see.
### card: kartu
### pair: pasangan; after a number, pasang
### turn (two flips): langkah; whose turn it is: giliran
### miss: tidak cocok
### hint: petunjuk
### deal: susunan
### deck: set kartu, or set
### board: papan
### par: target
### perfect recall: ingatan sempurna
### luck: keberuntungan
### memory: ingatan
### slip: keliru, kekeliruan
### replay: ulangi, main ulang
### review: ulasan
### records: rekor; recording: rekaman
### daily puzzle, streak: teka-teki harian, rentetan (after a number, hari beruntun)
### Solo, Gentle, Two players, Teams, See-through: Sendiri, Santai, Berdua, Tim, Transparan
### Learn: Belajar; round: ronde
### known: hafal; learning: belum hafal; due: untuk hari ini
### hand out, share: bagi ke kelas, bagikan
### mark (a grade): nilai
### task: tugas (homework: PR)
### word check: kuis kata (to a pupil: kuis)
### class book: buku nilai
### hand in: mengumpulkan
### pupil: siswa
