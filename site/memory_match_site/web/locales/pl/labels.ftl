labels-word = słowo, słowa, słówko, słówka, wyraz, pojęcie, termin, hasło, zwrot
labels-meaning = definicja, znaczenie, tłumaczenie
labels-picture = obraz, obrazek, zdjęcie, plik
labels-side = przód, pytanie, pytania, odpowiedź, odpowiedzi, karta, tekst, nazwa
labels-other = tył, strona, kolumna, język, kraj, państwo, stolica, data, rozwiązanie, opis, synonim, antonim
labels-aside = lp, l.p., nr, numer, dział, lekcja, rozdział, tydzień, poziom, temat, kategoria, część mowy, notatka, uwagi, komentarz, przykład, rodzaj, wymowa, dźwięk
labels-languages = po angielsku=en, po polsku=pl, po niemiecku=de, po francusku=fr, po hiszpańsku=es, po włosku=it, po rosyjsku=ru, po ukraińsku=uk, łacina=la
