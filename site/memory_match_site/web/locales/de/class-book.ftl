class-menu = Klassenbuch
class-menu-about = Ergebnisse scannen und sehen, was die Kinder können
class-reading = Ergebnisse werden gelesen
class-none = In diesem Text stehen keine Ergebnisse.
class-read =
    { $count ->
        [one] { $count } Ergebnis eingetragen.
       *[other] { $count } Ergebnisse eingetragen.
    }
class-repeats =
    { $count ->
        [one] { $count } stand schon im Klassenbuch.
       *[other] { $count } standen schon im Klassenbuch.
    }
class-read-elsewhere = Einige stehen jetzt in der Klasse des jeweiligen Kindes: { $names }.
class-unread =
    { $count ->
        [one] { $count } konnte nicht gelesen werden.
       *[other] { $count } konnten nicht gelesen werden.
    }
class-pupil-knows = kann { $part } von { $whole }
class-pupil-tries = Ergebnisse
class-pupil-nothing = Dieses Kind hat noch nichts abgegeben.
class-known = Gewusst
class-not-known = Nicht gewusst
class-attempt = Versuch { $number }
class-sent-as = Gesendet als { $name }
class-result-delete = Ergebnis von { $task } löschen, { $score }
class-result-deleted = Ergebnis gelöscht.
class-pupil-rename = Umbenennen
class-merge = Mit anderem Kind zusammenführen
class-merge-how = Wer ist dasselbe Kind wie { $name }? Alle Ergebnisse stehen dann unter dem Namen, den du wählst.
class-merged = „{ $name }“ mit „{ $other }“ zusammengeführt.
class-split = Auf zwei Kinder aufteilen
class-split-which = Welche Ergebnisse gehören einem anderen Kind?
class-split-name = Name dieses Kindes
class-split-none = Wähle mindestens ein Ergebnis.
class-split-done = Zu „{ $name }“ verschoben.
class-pupil-delete = Kind aus der Liste löschen
class-words-title = Was die Klasse kann
class-caution = Ein Ergebnis zeigt, dass ein Spiel nach den Regeln gespielt wurde. Es beweist nicht, wer gespielt hat oder dass niemand geholfen hat.
class-add-pupils = Kinder hinzufügen
class-register = Klassenliste einfügen oder eintippen, ein Name pro Zeile
class-pupils-added = Die Klassenliste steht im Klassenbuch.
class-add = Klasse hinzufügen
class-added = Klasse hinzugefügt.
class-rename = Klasse umbenennen
class-renamed = Name geändert.
class-name-save = Speichern
class-delete = Klasse löschen
class-delete-question = „{ $name }“ mit allen Kindern, Aufgaben und Ergebnissen löschen?
class-deleted = „{ $name }“ gelöscht.
class-undone = Rückgängig gemacht.
class-scan-title = Ergebnisse scannen
class-scan-how = Halte den Code jedes Kindes vor die Kamera.
class-scan-private = Das Bild bleibt auf diesem Gerät.
class-camera = Kamera
class-camera-starting = Warten auf die Kamera …
class-camera-none = Keine Kamera gefunden. Schließe eine an oder füge die Ergebnisse ein.
class-camera-refused = Die Kamera ist gesperrt. Erlaube sie in den Browsereinstellungen für diese Seite oder füge die Ergebnisse ein.
class-camera-insecure = Browser erlauben die Kamera nur unter einer https-Adresse. Öffne das Spiel dort oder füge die Ergebnisse ein.
class-camera-failed = Die Kamera funktioniert nicht. Schließe andere Programme, die sie nutzen, oder füge die Ergebnisse ein.
class-camera-retry = Erneut versuchen
class-taken = Abgegeben
class-taken-before = Schon im Klassenbuch
class-taken-elsewhere = In der Klasse „{ $name }“
class-scanned = Ergebnis von { $name } eingetragen.
class-not-kept = Der Speicher dieses Browsers ist gesperrt. Das Klassenbuch geht verloren, wenn du die Seite schließt. Speichere es vorher als CSV.
class-in = Abgegeben ({ $number })
class-to-come = Noch offen ({ $number })
class-paste-title = Ergebnisse einfügen
class-paste-field = Codes oder Nachrichten der Kinder
class-paste-how = Du kannst einen ganzen Chat oder eine E-Mail einfügen. Nur die Ergebnisse werden gespeichert, und nichts wird verschickt.
class-paste-add = Ins Klassenbuch eintragen
class-name = Name
class-no-name = Ohne Namen
class-scan = Scannen
class-paste = Einfügen
class-words = Wörter
class-empty = Noch wurde nichts abgegeben
class-step-set = Stelle eine Aufgabe und zeige der Klasse den Code.
class-step-do = Jedes Kind löst die Aufgabe und bekommt einen Code mit seinem Ergebnis.
class-step-scan = Drücke auf „Scannen“ und lass die Kinder den Code in die Kamera halten.
class-set-task = Aufgabe stellen
class-handed-in = { $part } von { $whole } abgegeben
class-not-yet = noch nicht
class-tries =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
class-key-tries = Mehrere Versuche: Der letzte wird gezeigt
class-stars = Sterne
class-notes = Hinweise
class-first-card = Erste Karte
class-second-card = Zweite Karte
class-known-by = Kinder, die es können
class-asked = Gefragte Kinder
class-not-known-by = Nicht gewusst von
refusal-class-no-moves = Das ist ein Link zu einem Spiel, ohne Ergebnis. Vielleicht ist es der, den du ausgeteilt hast, oder er wurde abgeschnitten.
refusal-class-task-link = Dieser Code öffnet die Aufgabe. Den eigenen Code sieht ein Kind, sobald es fertig ist.
refusal-class-not-result = Dieser Code ist kein Ergebnis. Darin steht „{ $text }“.
refusal-result-newer = Dieses Ergebnis stammt aus einer neueren Version des Spiels. Lade die Seite neu und versuche es noch einmal.
refusal-class-missing = Diese Klasse steht nicht mehr im Klassenbuch.
refusal-pupil-missing = Dieses Kind steht nicht mehr im Klassenbuch.
refusal-class-too-large = Das sind zu viele Namen auf einmal. Es gehen höchstens { $max }.
refusal-words-no-board = Diese Wörter lassen sich hier nicht als Merkspiel spielen.
refusal-class-damaged = Ein Teil des Ergebnisses fehlt oder wurde verändert. Lass es dir noch einmal geben.
class-deck = Kartenset
class-words-order = Schwierigste zuerst
class-words-none = Hier stehen Wörter, sobald ein Wörter-Check abgegeben wurde.
class-words-all-known = Alle, die gefragt wurden, können alle diese Wörter.
class-know-it =
    { $count ->
        [one] { $count } von { $whole } kann es
       *[other] { $count } von { $whole } können es
    }
class-not-known-names = Noch nicht: { $names }
class-practise =
    { $count ->
        [one] Das schwierigste Wort üben:
       *[other] Die { $count } schwierigsten Wörter üben:
    }
class-set-next = Als nächste Aufgabe stellen
class-project = Am Beamer spielen
class-task-show = Code zeigen
class-task-delete = Aufgabe löschen
class-save = Klassenbuch als CSV speichern
class-save-words = Wörter als CSV speichern
class-file = klassenbuch.csv
class-words-file = klassenwoerter.csv
class-column-known = { $task }: gewusste Wörter (von { $number })
class-column = { $task }: { $figure }
class-replay = Kannte diese Mischung schon
class-copied = Dasselbe Spiel kam auch unter einem anderen Namen
class-key-game = Sterne zeigen, wer sich die Plätze der Karten merkt, nicht, wer die Wörter kann.
refusal-class-deck-missing = Das Set ist nicht auf diesem Gerät. Importiere seine Datei oder füge die Ergebnisse dort ein, wo du es erstellt hast.
refusal-class-too-long = Der Text ist zu lang. Füge höchstens { $max } Zeichen auf einmal ein.
refusal-class-too-many =
    { $max ->
        [one] Das sind zu viele. Füge höchstens { $max } Ergebnis auf einmal ein.
       *[other] Das sind zu viele. Füge höchstens { $max } Ergebnisse auf einmal ein.
    }
