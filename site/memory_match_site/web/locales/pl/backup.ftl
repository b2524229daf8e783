backup-title = Zapisz wszystko
backup-menu-about = Zachowaj kopię lub przenieś na inny komputer
backup-about = Twoje talie, wyniki, postępy, zadania i dziennik są tylko w tej przeglądarce. Zapisz je w jednym pliku, aby mieć kopię lub przenieść je na inny komputer.
backup-about-fewer = Cała twoja praca jest tylko w tej przeglądarce. Zapisz ją w jednym pliku, aby mieć kopię lub przenieść ją na inny komputer.
backup-names = Plik zawiera imiona i wyniki uczniów. Nie udostępniaj go.
backup-about-restoring = Przywrócenie z pliku uzupełnia to, co już tu jest, i zachowuje twoją późniejszą pracę.
backup-save = Zapisz plik
backup-restore = Przywróć z pliku
backup-file = znajdz-pary-wszystko-{ $date }.zip
backup-making = Tworzenie pliku…
backup-reading = Odczytywanie pliku…
backup-made = Poszukaj „{ $name }” w pobranych plikach.
backup-media-lost =
    Plik utworzono bez { $count ->
        [one] { $count } obrazka lub dźwięku, którego
        [few] { $count } obrazków lub dźwięków, których
        [many] { $count } obrazków lub dźwięków, których
       *[other] { $count } obrazków lub dźwięków, których
    } nie ma już na tym urządzeniu.
backup-not-stored = Pamięć przeglądarki jest zablokowana, więc dodane dane zostaną tylko do zamknięcia strony.
backup-class-unnamed = Przywrócona klasa
backup-class-book = Dziennik jest tylko w tej przeglądarce.
backup-holds = W pliku
backup-holds-nothing = Nie ma jeszcze nic do zapisania.
backup-restored = Przywrócone
backup-nothing-new = Wszystko z tego pliku już tu jest.
backup-decks =
    { $count ->
        [one] { $count } talia
        [few] { $count } talie
        [many] { $count } talii
       *[other] { $count } talii
    }
backup-drafts =
    { $count ->
        [one] { $count } szkic
        [few] { $count } szkice
        [many] { $count } szkiców
       *[other] { $count } szkiców
    }
backup-tasks =
    { $count ->
        [one] { $count } zadanie
        [few] { $count } zadania
        [many] { $count } zadań
       *[other] { $count } zadań
    }
backup-classes =
    { $count ->
        [one] { $count } klasa
        [few] { $count } klasy
        [many] { $count } klas
       *[other] { $count } klas
    }
backup-pupils =
    { $count ->
        [one] { $count } uczeń
        [few] { $count } uczniów
        [many] { $count } uczniów
       *[other] { $count } uczniów
    }
backup-results =
    { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
        [many] { $count } wyników
       *[other] { $count } wyników
    }
backup-players =
    { $count ->
        [one] { $count } gracz
        [few] { $count } graczy
        [many] { $count } graczy
       *[other] { $count } graczy
    }
backup-games =
    { $count ->
        [one] { $count } ukończona gra
        [few] { $count } ukończone gry
        [many] { $count } ukończonych gier
       *[other] { $count } ukończonych gier
    }
backup-pairs =
    { $count ->
        [one] { $count } para
        [few] { $count } pary
        [many] { $count } par
       *[other] { $count } par
    } w trybie „Nauka”
backup-updated =
    Zaktualizowano { $count ->
        [one] tę talię, a jej poprzednia wersja jest
        [few] te talie, a ich poprzednie wersje są
        [many] te talie, a ich poprzednie wersje są
       *[other] te talie, a ich poprzednie wersje są
    } nadal w menu „Karty”: { $titles }.
backup-beside =
    { $count ->
        [one] Ta talia różni się od twojej
        [few] Te talie różnią się od twoich
        [many] Te talie różnią się od twoich
       *[other] Te talie różnią się od twoich
    }, więc w menu „Karty” są teraz obie wersje: { $titles }.
backup-left-out =
    Pominięto { $count ->
        [one] { $count } talię
        [few] { $count } talie
        [many] { $count } talii
       *[other] { $count } talii
    }, bo na tej stronie można grać tylko jej własnymi taliami.
backup-decks-imported =
    Zaimportowano { $count ->
        [one] { $count } talię
        [few] { $count } talie
        [many] { $count } talii
       *[other] { $count } talii
    }.
backup-send = Wyślij talie
backup-send-menu-about = Plik dla koleżanki lub kolegi, bez imion uczniów
backup-send-about = Plik zawiera tylko wybrane talie z ich obrazkami i dźwiękami. Dziennik, wyniki i postępy zostają tutaj. Druga osoba otworzy go w menu „Karty” przyciskiem „Importuj talię”.
backup-send-empty = Nie masz jeszcze własnych talii. Utwórz talię w menu „Karty”, aby móc ją stąd wysłać.
backup-send-all = Zaznacz wszystkie
backup-send-none = Odznacz wszystkie
backup-send-file = znajdz-pary-talie.zip
refusal-no-decks-chosen = Wybierz co najmniej jedną talię.
refusal-not-a-backup = Ten plik nie powstał przez „Zapisz wszystko” ani „Wyślij talie”. Nic nie zmieniono.
refusal-backup-damaged = Ten plik jest uszkodzony lub niepełny. Nic nie zmieniono. Skopiuj go ponownie albo zapisz nowy.
refusal-backup-too-large = To więcej, niż mieści jeden plik: łącznie { $max } MB lub { $text } MB bez obrazków i dźwięków. Zapisz największe talie do osobnych plików.
refusal-backup-is-deck-file = To plik jednej talii. Otwórz go w menu „Karty” przyciskiem „Importuj talię”.
refusal-backup-is-records-file = To plik z wynikami. Otwórz go w menu „Wyniki” przyciskiem „Importuj”.
refusal-deck-file-is-backup = Ten plik powstał przez „Zapisz wszystko” i może zawierać imiona uczniów. Otwórz go w menu „Dla nauczycieli”, w „Zapisz wszystko”.
