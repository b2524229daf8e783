class-reading = Resultaten worden gelezen
class-none = In deze tekst staan geen resultaten.
class-caution = Een resultaat laat zien dat er volgens de regels is gespeeld. Het bewijst niet wie er speelde, of dat niemand hielp.
class-name = Naam
class-no-name = Geen naam
class-stars = Sterren
class-notes = Opmerkingen
class-deck = Kaartenset
class-replay = Kende deze verdeling al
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
