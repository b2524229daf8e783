class-menu = Dziennik
class-menu-about = Skanuj wyniki uczniów i zobacz, co umieją
class-name = Imię
class-no-name = Bez imienia
class-scan = Skanuj
class-paste = Wklej
class-words = Słówka
class-empty = Jeszcze nic nie oddano
class-step-set = Utwórz zadanie i pokaż klasie jego kod.
class-step-do = Każdy uczeń wykonuje zadanie i dostaje kod ze swoim wynikiem.
class-step-scan = Naciśnij „Skanuj” i poproś o pokazanie kodów do kamery.
class-set-task = Utwórz zadanie
class-handed-in = Oddane: { $part } z { $whole }
class-not-yet = jeszcze nie
class-tries =
    { $count ->
        [one] { $count } podejście
        [few] { $count } podejścia
        [many] { $count } podejść
       *[other] { $count } podejścia
    }
class-key-tries = Kilka podejść: widać ostatnie
class-replay = Układ znany już wcześniej
class-copied = Tę samą grę oddano pod innym imieniem
class-key-game = Gwiazdki są za pamiętanie, gdzie leżą karty, a nie za znajomość słówek.
class-caution = Wynik pokazuje, że grę rozegrano zgodnie z zasadami. Nie dowodzi, kto grał ani że obyło się bez pomocy.
class-add-pupils = Dodaj uczniów
class-register = Wklej lub wpisz listę uczniów, po jednej osobie w wierszu
class-pupils-added = Lista uczniów jest w dzienniku.
class-add = Dodaj klasę
class-added = Dodano klasę.
class-rename = Zmień nazwę klasy
class-renamed = Zmieniono.
class-name-save = Zapisz
class-delete = Usuń tę klasę
class-delete-question = Usunąć klasę „{ $name }” z uczniami, zadaniami i wynikami?
class-deleted = Usunięto: „{ $name }”.
class-undone = Cofnięto.
class-scan-title = Skanuj wyniki
class-scan-how = Pokaż do kamery kod każdego ucznia.
class-scan-private = Obraz zostaje na tym urządzeniu.
class-camera = Kamera
class-camera-starting = Czekam na kamerę…
class-camera-none = Nie znaleziono kamery. Podłącz ją albo wklej wyniki.
class-camera-refused = Kamera jest zablokowana. Zezwól na nią w ustawieniach przeglądarki dla tej strony albo wklej wyniki.
class-camera-insecure = Przeglądarki pozwalają użyć kamery tylko pod adresem https. Otwórz grę pod takim adresem albo wklej wyniki.
class-camera-failed = Kamera nie działa. Zamknij inne programy, które jej używają, albo wklej wyniki.
class-camera-retry = Spróbuj ponownie
class-taken = Oddane
class-taken-before = Już jest w dzienniku
class-taken-elsewhere = W klasie „{ $name }”
class-scanned = Dodano wynik: { $name }.
class-not-kept = Pamięć tej przeglądarki jest zablokowana, więc dziennik zniknie po zamknięciu strony. Najpierw zapisz go jako CSV.
class-in = Oddali ({ $number })
class-to-come = Jeszcze nie oddali ({ $number })
class-paste-title = Wklej wyniki
class-paste-field = Kody lub wiadomości od uczniów
class-paste-how = Możesz wkleić cały czat lub e-mail. Zostaną tylko wyniki i nic nie będzie nigdzie wysłane.
class-paste-add = Dodaj do dziennika
class-reading = Odczytywanie wyników
class-none = W tym tekście nie ma wyników.
class-read =
    { $count ->
        [one] Dodano { $count } wynik.
        [few] Dodano { $count } wyniki.
        [many] Dodano { $count } wyników.
       *[other] Dodano { $count } wyniki.
    }
class-repeats = Już w dzienniku: { $count }.
class-read-elsewhere = Część trafiła do klas tych uczniów: { $names }.
class-unread = Nie udało się odczytać: { $count }.
class-pupil-knows = zna { $part } z { $whole }
class-pupil-tries = Wyniki
class-pupil-nothing = Ta osoba jeszcze nic nie oddała.
class-known = Zna
class-not-known = Nie zna
class-attempt = Podejście { $number }
class-sent-as = Wysłano jako { $name }
class-result-delete = Usuń wynik: { $task }, { $score }
class-result-deleted = Usunięto wynik.
class-pupil-rename = Zmień imię
class-merge = Połącz z innym uczniem
class-merge-how = Kto jest tą samą osobą co { $name }? Wszystkie wyniki trafią pod wybrane imię.
class-merged = Połączono „{ $name }” z „{ $other }”.
class-split = Rozdziel na dwoje uczniów
class-split-which = Które wyniki należą do kogoś innego?
class-split-name = Imię tej osoby
class-split-none = Wybierz co najmniej jeden wynik.
class-split-done = Przeniesiono do: „{ $name }”.
class-pupil-delete = Usuń tego ucznia
class-words-title = Co umie klasa
class-deck = Talia
class-words-order = Od najsłabiej znanych
class-words-none = Słówka pojawią się tu, gdy ktoś odda kartkówkę.
class-words-all-known = Wszyscy zapytani znają każde z nich.
class-know-it = Zna: { $count } z { $whole }
class-not-known-names = Jeszcze nie: { $names }
class-practise =
    { $count ->
        [one] Poćwicz { $count } najsłabiej znane słówko:
        [few] Poćwicz { $count } najsłabiej znane słówka:
        [many] Poćwicz { $count } najsłabiej znanych słówek:
       *[other] Poćwicz { $count } najsłabiej znane słówka:
    }
class-set-next = Ustaw jako następne zadanie
class-project = Zagraj na projektorze
class-task-show = Pokaż kod
class-task-delete = Usuń to zadanie
class-save = Zapisz dziennik jako CSV
class-save-words = Zapisz słówka jako CSV
class-file = dziennik.csv
class-words-file = slowka-klasy.csv
class-column-known = { $task }: znane słówka (z { $number })
class-column = { $task }: { $figure }
class-stars = Gwiazdki
class-notes = Uwagi
class-first-card = Pierwsza karta
class-second-card = Druga karta
class-known-by = Uczniowie, którzy znają
class-asked = Zapytani uczniowie
class-not-known-by = Kto nie zna
refusal-class-no-moves = To link do gry, bez wyniku. Może to ten, który rozdano uczniom, a może został ucięty.
refusal-class-task-link = To kod, który otwiera zadanie. Kod ucznia pojawia się po ukończeniu zadania.
refusal-class-not-result = Ten kod nie jest wynikiem. Zawiera tekst „{ $text }”.
refusal-result-newer = Ten wynik pochodzi z nowszej wersji gry. Odśwież stronę, by ją zaktualizować, i spróbuj ponownie.
refusal-class-missing = Tej klasy nie ma już w dzienniku.
refusal-pupil-missing = Tego ucznia nie ma już w dzienniku.
refusal-class-too-large = Za dużo imion naraz. Limit to { $max }.
refusal-words-no-board = Z tych słówek nie da się tu ułożyć gry pamięciowej.
refusal-class-damaged = Wynik jest niepełny lub został zmieniony. Poproś o niego ponownie.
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
