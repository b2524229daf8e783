knowledge-known = Znam
knowledge-learning = Uczę się
knowledge-new = Nowe
knowledge-due = { $count } na dziś
words-title = Co już znasz
words-learn = Ucz się
words-not-started = Jeszcze nierozpoczęta
words-none-due = Nic na dziś
words-hardest-first = Od najtrudniejszych
words-status-known = Znam
words-status-learning = Uczę się
words-status-new = Nowa
words-due-today = Na dziś
words-due-in =
    { $count ->
        [1] Wróci jutro
        [one] Wróci za { $count } dzień
        [few] Wróci za { $count } dni
        [many] Wróci za { $count } dni
       *[other] Wróci za { $count } dnia
    }
words-more = Pokaż więcej (jeszcze { $count })
words-afresh = Zacznij od nowa
words-confirm-afresh = Zacząć talię „{ $title }” od nowa? Wszystkie pary znów będą nowe. Tego nie można cofnąć.
words-afresh-done = Wszystkie pary znów są nowe.
words-about-learn = Runda trwa kilka minut, a czas się nie liczy. Pary, które mylisz, wracają, aż się ich nauczysz.
words-round-under-way = Runda w toku
words-imported =
    { $count ->
        [one] Dodano twoje postępy w trybie Nauka dla { $count } pary.
        [few] Dodano twoje postępy w trybie Nauka dla { $count } par.
        [many] Dodano twoje postępy w trybie Nauka dla { $count } par.
       *[other] Dodano twoje postępy w trybie Nauka dla { $count } pary.
    }
words-cleared-too = Twoje postępy w trybie Nauka też zostaną usunięte.
