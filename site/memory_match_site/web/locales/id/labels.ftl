labels-word = kata, kosakata, istilah, frasa, ungkapan
labels-meaning = definisi, arti, artinya, makna, terjemahan, pengertian
labels-picture = gambar, foto, berkas
labels-side = depan, pertanyaan, soal, jawaban, kartu, teks, nama
labels-other = belakang, sisi, kolom, bahasa, negara, ibu kota, tanggal, deskripsi, sinonim, antonim, lawan kata
labels-aside = no, nomor, unit, pelajaran, bab, minggu, tingkat, topik, tema, kategori, jenis, kelas kata, catatan, keterangan, contoh, contoh kalimat, pelafalan, cara baca, audio, suara
labels-languages = Mandarin=zh, bahasa Melayu=ms
