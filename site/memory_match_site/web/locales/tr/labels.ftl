labels-word = kelime, kelimeler, sözcük, sözcükler, terim, kavram, ifade
labels-meaning = tanım, tanımı, anlam, anlamı, çeviri, çevirisi, karşılığı
labels-picture = resim, görsel, fotoğraf, dosya
labels-side = soru, sorular, cevap, cevaplar, yanıt, kart, metin, ad, isim, ön yüz
labels-other = arka yüz, ön, arka, sütun, dil, ülke, başkent, tarih, çözüm, açıklama, eş anlamlı, zıt anlamlı
labels-aside = no, sıra, sıra no, numara, ünite, ders, bölüm, hafta, seviye, konu, kategori, tür, not, notlar, yorum, örnek, örnek cümle, çoğul, okunuş, okunuşu, telaffuz, ses
labels-languages = Türkçesi=tr, İngilizcesi=en, Almancası=de
