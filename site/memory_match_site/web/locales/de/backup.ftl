backup-title = Alles sichern
backup-menu-about = Eine Kopie behalten oder den Computer wechseln
backup-about = Deine Sets, Statistik, Fortschritte, Aufgaben und das Klassenbuch liegen nur in diesem Browser. Speichere sie in einer Datei, als Kopie oder für einen anderen Computer.
backup-about-fewer = Alles, was du hier gemacht hast, liegt nur in diesem Browser. Speichere es in einer Datei, als Kopie oder für einen anderen Computer.
backup-names = Die Datei enthält Namen und Ergebnisse der Kinder. Behandle sie vertraulich.
backup-about-restoring = Das Wiederherstellen ergänzt, was schon hier ist. Deine neuere Arbeit bleibt erhalten.
backup-save = Datei speichern
backup-restore = Aus Datei wiederherstellen
backup-file = paare-finden-alles-{ $date }.zip
backup-making = Datei wird erstellt …
backup-reading = Datei wird gelesen …
backup-made = Du findest „{ $name }“ in deinen Downloads.
backup-media-lost =
    { $count ->
        [one] In der Datei fehlt { $count } Bild oder Ton, da auf diesem Gerät nicht mehr vorhanden.
       *[other] In der Datei fehlen { $count } Bilder oder Töne, weil es sie auf diesem Gerät nicht mehr gibt.
    }
backup-not-stored = Der Speicher dieses Browsers ist gesperrt. Das Geladene bleibt darum nur, bis du die Seite schließt.
backup-class-unnamed = Wiederhergestellte Klasse
backup-class-book = Das Klassenbuch liegt nur in diesem Browser.

backup-holds = In der Datei
backup-holds-nothing = Es gibt noch nichts zu sichern.
backup-restored = Wiederhergestellt
backup-nothing-new = Alles aus dieser Datei ist schon hier.
backup-decks =
    { $count ->
        [one] { $count } Set
       *[other] { $count } Sets
    }
backup-drafts =
    { $count ->
        [one] { $count } Entwurf
       *[other] { $count } Entwürfe
    }
backup-tasks =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
backup-classes =
    { $count ->
        [one] { $count } Klasse
       *[other] { $count } Klassen
    }
backup-pupils =
    { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
backup-results =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
backup-players =
    { $count ->
        [one] { $count } spielende Person
       *[other] { $count } spielende Personen
    }
backup-games =
    { $count ->
        [one] { $count } beendetes Spiel
       *[other] { $count } beendete Spiele
    }
backup-pairs =
    { $count ->
        [one] { $count } Paar in „Lernen“
       *[other] { $count } Paare in „Lernen“
    }
backup-updated =
    { $count ->
        [one] Dieses Set wurde aktualisiert. Die vorherige Version steht noch unter „Karten“: { $titles }.
       *[other] Diese Sets wurden aktualisiert. Die vorherigen Versionen stehen noch unter „Karten“: { $titles }.
    }
backup-beside =
    { $count ->
        [one] Dieses Set weicht von deinem ab, darum stehen jetzt beide unter „Karten“: { $titles }.
       *[other] Diese Sets weichen von deinen ab, darum stehen jetzt jeweils beide unter „Karten“: { $titles }.
    }
backup-left-out =
    { $count ->
        [one] { $count } Set wurde weggelassen, weil sich auf dieser Website nur ihre eigenen spielen lassen.
       *[other] { $count } Sets wurden weggelassen, weil sich auf dieser Website nur ihre eigenen spielen lassen.
    }
backup-decks-imported =
    { $count ->
        [one] { $count } Set importiert.
       *[other] { $count } Sets importiert.
    }

backup-send = Sets weitergeben
backup-send-menu-about = Eine Datei fürs Kollegium, ohne Namen der Kinder
backup-send-about = Die Datei enthält nur die Sets, die du auswählst, mit ihren Bildern und Tönen. Klassenbuch, Statistik und Fortschritte bleiben hier. Wer sie bekommt, öffnet sie unter „Karten“ mit „Set importieren“.
backup-send-empty = Du hast noch keine eigenen Sets. Erstelle eins unter „Karten“, dann kannst du es hier weitergeben.
backup-send-all = Alle auswählen
backup-send-none = Auswahl aufheben
backup-send-file = paare-finden-sets.zip

refusal-no-decks-chosen = Wähle mindestens ein Set.
refusal-not-a-backup = Diese Datei stammt nicht von „Alles sichern“ oder „Sets weitergeben“. Nichts wurde geändert.
refusal-backup-damaged = Diese Datei ist beschädigt oder unvollständig. Nichts wurde geändert. Kopiere sie noch einmal oder speichere eine neue.
refusal-backup-too-large = Das ist mehr, als in eine Datei passt: { $max } MB insgesamt oder { $text } MB ohne Bilder und Töne. Speichere die größten Sets als eigene Dateien.
refusal-backup-is-deck-file = Das ist die Datei eines einzelnen Sets. Öffne sie unter „Karten“ mit „Set importieren“.
refusal-backup-is-records-file = Das ist eine Statistikdatei. Öffne sie unter „Statistik“ mit „Importieren“.
refusal-deck-file-is-backup = Diese Datei stammt von „Alles sichern“ und kann Namen von Kindern enthalten. Öffne sie unter „Für Lehrkräfte“ in „Alles sichern“.
