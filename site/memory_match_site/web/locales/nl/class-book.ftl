class-menu = Klassenboek
class-menu-about = Scan de resultaten en zie wat je leerlingen kennen
class-reading = Resultaten worden gelezen
class-none = In deze tekst staan geen resultaten.
class-read =
    { $count ->
        [one] { $count } resultaat toegevoegd.
       *[other] { $count } resultaten toegevoegd.
    }
class-repeats =
    { $count ->
        [one] { $count } stond al in het klassenboek.
       *[other] { $count } stonden al in het klassenboek.
    }
class-read-elsewhere = Sommige staan nu in de eigen klas van de leerling: { $names }.
class-unread =
    { $count ->
        [one] { $count } kon niet worden gelezen.
       *[other] { $count } konden niet worden gelezen.
    }
class-pupil-knows = kent er { $part } van de { $whole }
class-pupil-tries = Resultaten
class-pupil-nothing = Deze leerling heeft nog niets ingeleverd.
class-known = Geleerd
class-not-known = Nog niet geleerd
class-attempt = Poging { $number }
class-sent-as = Verstuurd als { $name }
class-result-delete = Resultaat van { $task } verwijderen, { $score }
class-result-deleted = Resultaat verwijderd.
class-pupil-rename = Naam wijzigen
class-merge = Samenvoegen met andere leerling
class-merge-how = Wie is dezelfde leerling als { $name }? Alle resultaten komen onder de naam die je kiest.
class-merged = ‘{ $name }’ is samengevoegd met ‘{ $other }’.
class-split = Splitsen in twee leerlingen
class-split-which = Welke resultaten zijn van iemand anders?
class-split-name = Naam van die leerling
class-split-none = Kies minstens één resultaat.
class-split-done = Verplaatst naar ‘{ $name }’.
class-pupil-delete = Deze leerling verwijderen
class-words-title = Wat de klas kent
class-caution = Een resultaat laat zien dat er volgens de regels is gespeeld. Het bewijst niet wie er speelde, of dat niemand hielp.
class-add-pupils = Leerlingen toevoegen
class-register = Plak of typ je klassenlijst, één naam per regel
class-pupils-added = De lijst staat in het klassenboek.
class-add = Klas toevoegen
class-added = Klas toegevoegd.
class-rename = Naam van klas wijzigen
class-renamed = Naam gewijzigd.
class-name-save = Opslaan
class-delete = Deze klas verwijderen
class-delete-question = ‘{ $name }’ verwijderen, met alle leerlingen, opdrachten en resultaten?
class-deleted = ‘{ $name }’ is verwijderd.
class-undone = Ongedaan gemaakt.
class-scan-title = Resultaten scannen
class-scan-how = Houd de code van elke leerling voor de camera.
class-scan-private = Het beeld blijft op dit apparaat.
class-camera = Camera
class-camera-starting = Wachten op de camera…
class-camera-none = Geen camera gevonden. Sluit er een aan, of plak de resultaten.
class-camera-refused = De camera is geblokkeerd. Sta hem voor deze pagina toe in je browserinstellingen, of plak de resultaten.
class-camera-insecure = Browsers staan de camera alleen toe op een https-adres. Open het spel daar, of plak de resultaten.
class-camera-failed = De camera werkt niet. Sluit andere programma’s die hem gebruiken, of plak de resultaten.
class-camera-retry = Opnieuw proberen
class-taken = Ingeleverd
class-taken-before = Staat al in het klassenboek
class-taken-elsewhere = In de klas ‘{ $name }’
class-scanned = Resultaat van { $name } toegevoegd.
class-not-kept = De opslag van deze browser is geblokkeerd, dus het klassenboek gaat verloren als je de pagina sluit. Sla het eerst op als CSV.
class-in = Ingeleverd ({ $number })
class-to-come = Nog niet ingeleverd ({ $number })
class-paste-title = Resultaten plakken
class-paste-field = Codes of berichten van je leerlingen
class-paste-how = Plak gerust een hele chat of e-mail. Alleen de resultaten worden bewaard, en er wordt niets verstuurd.
class-paste-add = In het klassenboek zetten
class-name = Naam
class-no-name = Geen naam
class-scan = Scannen
class-paste = Plakken
class-words = Woorden
class-empty = Er is nog niets ingeleverd
class-step-set = Geef een opdracht en laat de code aan de klas zien.
class-step-do = Elke leerling maakt de opdracht en krijgt een code met het resultaat.
class-step-scan = Druk op Scannen en laat ze de code voor je camera houden.
class-set-task = Opdracht geven
class-handed-in = { $part } van { $whole } ingeleverd
class-not-yet = nog niet
class-tries =
    { $count ->
        [one] { $count } poging
       *[other] { $count } pogingen
    }
class-key-tries = Meer dan één poging: je ziet de laatste
class-stars = Sterren
class-notes = Opmerkingen
class-first-card = Eerste kaart
class-second-card = Tweede kaart
class-known-by = Leerlingen die het kennen
class-asked = Leerlingen die het kregen
class-not-known-by = Nog niet geleerd door
refusal-class-no-moves = Dat is een link naar een spel, zonder resultaat. Misschien is het de link die je uitdeelde, of is hij afgebroken.
refusal-class-task-link = Dat is de code die de opdracht opent. Leerlingen zien hun eigen code als ze klaar zijn.
refusal-class-not-result = Die code is geen resultaat. Er staat ‘{ $text }’.
refusal-result-newer = Dat resultaat komt uit een nieuwere versie van het spel. Laad de pagina opnieuw en probeer het nog eens.
refusal-class-missing = Die klas staat niet meer in het klassenboek.
refusal-pupil-missing = Die leerling staat niet meer in het klassenboek.
refusal-class-too-large = Dat zijn te veel namen tegelijk. Het maximum is { $max }.
refusal-words-no-board = Met deze woorden kun je hier geen geheugenspel spelen.
refusal-class-damaged = Een deel van het resultaat ontbreekt of is veranderd. Vraag er opnieuw om.
class-deck = Kaartenset
class-words-order = Minst bekende eerst
class-words-none = Hier komen woorden te staan zodra er een woordentoets is ingeleverd.
class-words-all-known = Iedereen die ze kreeg, kent ze allemaal.
class-know-it =
    { $count ->
        [one] { $count } van de { $whole } kent het
       *[other] { $count } van de { $whole } kennen het
    }
class-not-known-names = Nog niet: { $names }
class-practise =
    { $count ->
        [one] Oefen het minst bekende woord:
       *[other] Oefen de { $count } minst bekende woorden:
    }
class-set-next = Als volgende opdracht geven
class-project = Op het digibord spelen
class-task-show = Code tonen
class-task-delete = Deze opdracht verwijderen
class-save = Klassenboek opslaan als CSV
class-save-words = Woorden opslaan als CSV
class-file = klassenboek.csv
class-words-file = klaswoorden.csv
class-column-known = { $task }: geleerde woorden, van de { $number }
class-column = { $task }: { $figure }
class-replay = Kende deze verdeling al
class-copied = Hetzelfde spel kwam ook onder een andere naam binnen
class-key-game = Sterren zijn voor onthouden waar de kaarten liggen, niet voor woorden kennen.
refusal-class-deck-missing = De set staat niet op dit apparaat. Importeer het bestand, of plak de resultaten waar je de set hebt gemaakt.
refusal-class-too-long =
    { $max ->
        [one] Die tekst is te lang. Plak maximaal { $max } teken tegelijk.
       *[other] Die tekst is te lang. Plak maximaal { $max } tekens tegelijk.
    }
refusal-class-too-many =
    { $max ->
        [one] Dat zijn er te veel. Plak maximaal { $max } resultaat tegelijk.
       *[other] Dat zijn er te veel. Plak maximaal { $max } resultaten tegelijk.
    }
