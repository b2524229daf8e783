class-reading = Ergebnisse werden gelesen
class-none = In diesem Text stehen keine Ergebnisse.
class-caution = Ein Ergebnis zeigt, dass ein Spiel nach den Regeln gespielt wurde. Es beweist nicht, wer gespielt hat oder dass niemand geholfen hat.
class-name = Name
class-no-name = Ohne Namen
class-stars = Sterne
class-notes = Hinweise
class-deck = Kartenset
class-replay = Kannte diese Mischung schon
refusal-class-deck-missing = Das Set ist nicht auf diesem Gerät. Importiere seine Datei oder füge die Ergebnisse dort ein, wo du es erstellt hast.
refusal-class-too-long = Der Text ist zu lang. Füge höchstens { $max } Zeichen auf einmal ein.
refusal-class-too-many =
    { $max ->
        [one] Das sind zu viele. Füge höchstens { $max } Ergebnis auf einmal ein.
       *[other] Das sind zu viele. Füge höchstens { $max } Ergebnisse auf einmal ein.
    }
