hand-out-menu = Uitdelen
hand-out-menu-about = Een link, QR-code of afdruk voor je leerlingen
hand-out-size = Grootte
hand-out-link = Link
hand-out-copy = Link kopiëren
hand-out-copied = Gekopieerd.
hand-out-share = Delen
hand-out-selected = De tekst is geselecteerd. Kopieer hem met je toetsenbord, of houd hem ingedrukt.
hand-out-scan = Scan en speel
hand-out-long-for-chat = Deze link is te lang voor sommige chat-apps. Stuur hem per e-mail of zet hem op een cursuspagina.
hand-out-has-media = Plaatjes en opnamen passen niet in een link of QR-code. Deel de zip hieronder uit, of het bestand van de set.
hand-out-too-long = Deze set is te groot voor een link of QR-code. Deel de zip hieronder uit, of het bestand van de set.
hand-out-paper = Papieren kaarten
hand-out-paper-about = De hele set, om uit te knippen. Wil je achterkanten? Druk dan dubbelzijdig af en kies omslaan over de lange zijde.
hand-out-backs = Met achterkanten
hand-out-print = Kaarten afdrukken
refusal-too-many-to-print =
    { $max ->
        [one] Deze set is te groot om af te drukken. Het maximum is { $max } paar.
       *[other] Deze set is te groot om af te drukken. Het maximum is { $max } paren.
    }
hand-out-zip-about = Pak hem uit om offline te spelen, of upload hem als SCORM-pakket naar Moodle of een andere leeromgeving.
hand-out-zip-save = Zip opslaan
hand-out-embed = Insluiten in een cursuspagina
hand-out-embed-copy = Insluitcode kopiëren
hand-out-frame = Geheugenspel: { $title }
