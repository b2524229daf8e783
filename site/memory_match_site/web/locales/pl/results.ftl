review-title = Analiza
review-summary =
    { $turns ->
        [one] { $turns } ruch
        [few] { $turns } ruchy
        [many] { $turns } ruchów
       *[other] { $turns } ruchu
    }. Pamięć doskonała potrzebuje średnio { $par }; { $fortune ->
        [cost] pech kosztował cię { $luck } ruchu
        [saved] szczęście zaoszczędziło ci { $luck } ruchu
       *[even] szczęście nic nie zmieniło
    }, a { $memory ->
        [perfect] pamięć cię nie zawiodła
        [slight] pomyłki kosztowały cię mniej niż 0,1
       *[cost] pomyłki kosztowały cię { $mistakes }
    }.
review-summary-hinted =
    { $turns ->
        [one] { $turns } ruch
        [few] { $turns } ruchy
        [many] { $turns } ruchów
       *[other] { $turns } ruchu
    }. Pamięć doskonała potrzebuje średnio { $par }; { $fortune ->
        [cost] pech kosztował cię { $luck } ruchu
        [saved] szczęście zaoszczędziło ci { $luck } ruchu
       *[even] szczęście nic nie zmieniło
    }, { $memory ->
        [perfect] pamięć cię nie zawiodła
        [slight] pomyłki kosztowały cię mniej niż 0,1
       *[cost] pomyłki kosztowały cię { $mistakes }
    }, a podpowiedzi kosztowały { $hints }.
review-par = Cel
review-luck = Szczęście
review-mistakes = Pamięć
review-hints = Podpowiedzi
review-hints-about =
    To { $turns ->
        [one] { $turns } ruch
        [few] { $turns } ruchy
        [many] { $turns } ruchów
       *[other] { $turns } ruchu
    } i { $hints ->
        [one] { $hints } podpowiedź
        [few] { $hints } podpowiedzi
        [many] { $hints } podpowiedzi
       *[other] { $hints } podpowiedzi
    }. Podpowiedź dodaje do wyniku jeden ruch, ale też coś ci zdradza, więc jej kosztem jest tylko różnica.
review-costliest = Gdzie zyskać następnym razem
review-no-mistakes = Każdy twój wybór był najlepszy z możliwych.
review-turn-cost =
    Ruch { $turn } kosztował { $cost ->
        [0] mniej niż 0,1
       *[other] { $cost }
    }
# Shape names follow "karta" in quotation marks, so that they need no declining.
mistake-forgot-partner =
    { $look ->
        [shape] Druga karta „{ $face }”
        [twin] Druga karta „{ $face }”
       *[text] Karta do pary, „{ $face }”,
    } była odkryta w ruchu { $turn }.
mistake-ignored-hint =
    Podpowiedź w ruchu { $turn } wskazała kartę do pary: { $look ->
        [shape] { $face }
       *[text] „{ $face }”
    }.
mistake-seen-first =
    { $look ->
        [shape] Karta „{ $face }”
       *[text] Karta „{ $face }”
    } była tu już odkryta w ruchu { $turn }. Nowa karta powiedziałaby ci więcej.
mistake-seen-second =
    { $look ->
        [shape] Karta „{ $face }”
       *[text] Karta „{ $face }”
    } była tu odkryta w ruchu { $turn }, więc było wiadomo, że nie pasuje.
mistake-marked-second =
    { $look ->
        [shape] Karta „{ $face }”
       *[text] Karta „{ $face }”
    } została tu wskazana przez podpowiedź w ruchu { $turn }, więc było wiadomo, że nie pasuje.
review-steps = Ruch po ruchu
review-step = Ruch { $turn } z { $total }
review-step-heading = Ruch { $turn } z { $total }.
review-step-field = Ruch
review-previous = Poprzedni ruch
review-next = Następny ruch
review-step-cards =
    Odkryte karty: { $look ->
        [shape] { $first } (rząd { $firstRow }, kolumna { $firstColumn }), a potem { $second }
       *[text] „{ $first }” (rząd { $firstRow }, kolumna { $firstColumn }), a potem „{ $second }”
    } (rząd { $secondRow }, kolumna { $secondColumn }).
verdict-hinted = Użyto podpowiedzi.
verdict-best = Najlepszy ruch.
verdict-lucky = Najlepszy ruch, i to szczęśliwy.
verdict-unlucky = Najlepszy ruch, ale pechowy.
review-step-projected = Przewidywany wynik: { $projected }.
review-step-board = Plansza w ruchu { $turn }
review-projection = Na jaki wynik się zanosiło
review-projection-about = Po każdym ruchu: twój dotychczasowy wynik plus tyle, ile potrzebowałaby jeszcze pamięć doskonała.
review-projection-label = Wykres liniowy: przewidywany wynik zmienia się z { $par } na { $score }.
review-projection-axis = Przewidywany wynik
review-mistake-mark = Pomyłka
review-spread = Na tle pamięci doskonałej
standing-usual =
    W { $share } układów pamięć doskonała potrzebuje co najmniej { $turns ->
        [one] { $turns } ruchu
        [few] { $turns } ruchów
        [many] { $turns } ruchów
       *[other] { $turns } ruchu
    }.
standing-beyond =
    Pamięć doskonała prawie zawsze potrzebuje mniej niż { $turns ->
        [one] { $turns } ruchu
        [few] { $turns } ruchów
        [many] { $turns } ruchów
       *[other] { $turns } ruchu
    }.
standing-never =
    Pamięć doskonała zawsze potrzebuje mniej niż { $turns ->
        [one] { $turns } ruchu
        [few] { $turns } ruchów
        [many] { $turns } ruchów
       *[other] { $turns } ruchu
    }.
review-closer = Im mniej pomyłek, tym bliżej celu.
standing-luckiest =
    { $turns ->
        [one] { $turns } ruch
        [few] { $turns } ruchy
        [many] { $turns } ruchów
       *[other] { $turns } ruchu
    } to wynik, którego nawet pamięci doskonałej prawie nigdy nie udaje się pobić.
histogram-label = Wykres słupkowy wyników na tle pamięci doskonałej.
histogram-score = Wynik
histogram-share = Odsetek gier
histogram-yours = Ty
histogram-perfect = Pamięć doskonała
histogram-range = { $min }–{ $max }
records-title = Wyniki
records-empty = Ukończ grę, a pojawi się tutaj.
records-about = Wyniki zostają na tym urządzeniu. Powtórki, gry z podpowiedziami i gry w trybie „Rentgen” są oznaczone i nie liczą się do rekordu, średniej ani wykresów.
records-about-fewer = Wyniki zostają na tym urządzeniu. Powtórki i gry z podpowiedziami są oznaczone i nie liczą się do rekordu, średniej ani wykresów.
records-board = Plansza
records-missing-deck = Talia, której nie ma na tym urządzeniu
records-games = Gry
records-best = Rekord
records-average = Średnia
records-par = Cel
records-none = –
records-spread = Twoje wyniki
records-trend = Ruchy stracone przez pomyłki
records-trend-about = Twoje umiejętności bez wpływu szczęścia. Im mniej, tym lepiej.
records-trend-label = Wykres liniowy ruchów straconych przez pomyłki, od pierwszej gry do ostatniej.
records-trend-axis = Stracone ruchy
records-game = Gra
records-recent = Ostatnie gry
records-date = Data
records-result = Wynik
records-marks = Uwagi
records-opponents = Z komputerem
records-level = Poziom
records-won = Wygrane
records-tied = Remisy
records-lost = Przegrane
records-home-screen = Ta aplikacja przechowuje wyniki osobno od przeglądarki. Aby je przenieść, wybierz w przeglądarce „Eksportuj”, a tutaj „Importuj”.
records-export = Eksportuj
records-import = Importuj
records-clear = Wyczyść
records-file = znajdz-pary-wyniki.json
records-imported =
    Dodano { $added ->
        [one] { $added } grę
        [few] { $added } gry
        [many] { $added } gier
       *[other] { $added } gier
    }. { $repeated ->
        [one] { $repeated } gra już tu była
        [few] { $repeated } gry już tu były
        [many] { $repeated } gier już tu było
       *[other] { $repeated } gier już tu było
    }.
records-not-stored = Pamięć przeglądarki jest zablokowana, więc te gry znikną po zamknięciu strony.
records-confirm-clear = Usunąć wszystkie wyniki i twoją serię dni? Tego nie można cofnąć. Najpierw je wyeksportuj, by zachować kopię.
records-confirm-clear-no-daily = Usunąć wszystkie wyniki? Tego nie można cofnąć. Najpierw je wyeksportuj, by zachować kopię.
records-cleared = Wyniki usunięte.
