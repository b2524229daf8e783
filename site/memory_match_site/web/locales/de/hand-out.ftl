hand-out-menu = Austeilen
hand-out-menu-about = Ein Link, ein QR-Code oder ein Ausdruck für deine Klasse
hand-out-size = Größe
hand-out-link = Link
hand-out-copy = Link kopieren
hand-out-copied = Kopiert.
hand-out-share = Teilen
hand-out-selected = Der Text ist markiert. Kopiere ihn mit der Tastatur oder halte ihn gedrückt.
hand-out-scan = Scannen und spielen
hand-out-long-for-chat = Dieser Link ist für manche Chat-Apps zu lang. Verschicke ihn per E-Mail oder stelle ihn auf eine Kursseite.
hand-out-has-media = Bilder und Aufnahmen passen nicht in einen Link oder QR-Code. Teile die ZIP-Datei unten oder die Datei des Sets aus.
hand-out-too-long = Dieses Set ist zu groß für einen Link oder QR-Code. Teile die ZIP-Datei unten oder die Datei des Sets aus.
hand-out-paper = Papierkarten
hand-out-paper-about = Das ganze Set zum Ausschneiden. Für Rückseiten beidseitig drucken und über die lange Kante wenden.
hand-out-backs = Mit Rückseiten
hand-out-print = Karten drucken
refusal-too-many-to-print =
    { $max ->
        [one] Dieses Set ist zu groß zum Drucken. Die Grenze liegt bei { $max } Paar.
       *[other] Dieses Set ist zu groß zum Drucken. Die Grenze liegt bei { $max } Paaren.
    }
hand-out-zip-about = Entpacke sie, um offline zu spielen, oder lade sie als SCORM-Paket in Moodle oder eine andere Lernplattform hoch.
hand-out-zip-save = ZIP speichern
hand-out-embed = In eine Kursseite einbetten
hand-out-embed-copy = Einbettungscode kopieren
hand-out-frame = Merkspiel: { $title }
