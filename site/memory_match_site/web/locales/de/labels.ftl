labels-word = Wort, Wörter, Woerter, Begriff, Begriffe, Vokabel, Vokabeln, Stichwort, Ausdruck
labels-meaning = Definition, Bedeutung, Übersetzung, Uebersetzung, Erklärung, Erklaerung
labels-picture = Bild, Bilder, Foto, Datei
labels-side = Vorderseite, Frage, Fragen, Antwort, Antworten, Karte, Text, Name
labels-other = Rückseite, Rueckseite, Seite, Spalte, Sprache, Aufgabe, Lösung, Loesung, Land, Hauptstadt, Datum, Beschreibung, Synonym, Gegenteil
labels-aside = Nr, Nummer, Einheit, Lektion, Kapitel, Woche, Niveau, Thema, Kategorie, Wortart, Notiz, Notizen, Anmerkung, Kommentar, Beispiel, Beispielsatz, Artikel, Genus, Plural, Aussprache, Audio, Ton
labels-languages = Lateinisch=la
