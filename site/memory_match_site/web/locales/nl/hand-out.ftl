hand-out-menu = Uitdelen
hand-out-menu-about = Een link, QR-code of afdruk voor je leerlingen
hand-out-teams =
    { $count ->
        [one] { $count } team
       *[other] { $count } teams
    }
hand-out-size = Grootte
hand-out-deal = Verdeling
hand-out-same-deal = Steeds gelijk
hand-out-new-deal = Steeds anders
hand-out-link = Link
hand-out-copy = Link kopiëren
hand-out-copied = Gekopieerd.
hand-out-no-results = Leerlingen kunnen je alleen resultaten van solospellen sturen.
hand-out-share = Delen
hand-out-selected = De tekst is geselecteerd. Kopieer hem met je toetsenbord, of houd hem ingedrukt.
hand-out-enlarge = QR-code groot tonen
hand-out-scan = Scan en speel
hand-out-long-for-chat = Deze link is te lang voor sommige chat-apps. Stuur hem per e-mail of zet hem op een cursuspagina.
hand-out-qr-dense = Deze QR-code is erg gedetailleerd. Toon hem groot en scan van dichtbij, of gebruik een kleinere set.
hand-out-qr-too-long = Deze link is te lang voor een QR-code. Een kleinere set past wel.
hand-out-from-disk = Deze kopie van het spel is geopend als lokaal bestand, dus er is geen link of QR-code.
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
hand-out-zip = Het hele spel als zip
hand-out-zip-about = Pak hem uit om offline te spelen, of upload hem als SCORM-pakket naar Moodle of een andere leeromgeving.
hand-out-zip-from-disk = Open het spel vanaf een website om een zip te maken.
hand-out-zip-save = Zip opslaan
hand-out-embed = Insluiten in een cursuspagina
hand-out-embed-copy = Insluitcode kopiëren
hand-out-frame = Geheugenspel: { $title }
