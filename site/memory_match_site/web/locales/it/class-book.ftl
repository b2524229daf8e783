class-reading = Lettura dei risultati
class-none = Nessun risultato in questo testo.
class-caution = Un risultato mostra che è stata giocata una partita valida. Non dimostra chi l’ha giocata, né che l’abbia fatto senza aiuto.
class-name = Nome
class-no-name = Senza nome
class-stars = Stelle
class-notes = Note
class-deck = Mazzo
class-replay = Aveva già visto questo tavolo
refusal-class-deck-missing = Il mazzo non è su questo dispositivo. Importa il suo file, o incolla i risultati dove l’hai creato.
refusal-class-too-long =
    Il testo è troppo lungo. Incolla fino a { $max ->
        [one] { $max } carattere
        [many] { $max } caratteri
       *[other] { $max } caratteri
    } per volta.
refusal-class-too-many =
    Sono troppi. Incolla fino a { $max ->
        [one] { $max } risultato
        [many] { $max } risultati
       *[other] { $max } risultati
    } per volta.
