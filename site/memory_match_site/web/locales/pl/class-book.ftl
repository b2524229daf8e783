class-reading = Odczytywanie wyników
class-none = W tym tekście nie ma wyników.
class-caution = Wynik pokazuje, że grę rozegrano zgodnie z zasadami. Nie dowodzi, kto grał ani że obyło się bez pomocy.
class-name = Imię
class-no-name = Bez imienia
class-stars = Gwiazdki
class-notes = Uwagi
class-deck = Talia
class-replay = Układ znany już wcześniej
refusal-class-deck-missing = Tej talii nie ma na tym urządzeniu. Zaimportuj jej plik albo wklej wyniki tam, gdzie powstała.
refusal-class-too-long =
    Ten tekst jest za długi. Wklej naraz najwyżej { $max ->
        [one] { $max } znak
        [few] { $max } znaki
        [many] { $max } znaków
       *[other] { $max } znaków
    }.
refusal-class-too-many =
    To za dużo. Wklej naraz najwyżej { $max ->
        [one] { $max } wynik
        [few] { $max } wyniki
        [many] { $max } wyników
       *[other] { $max } wyników
    }.
