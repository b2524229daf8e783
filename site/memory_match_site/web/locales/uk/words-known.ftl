knowledge-known = Знаю
knowledge-learning = Вчу
knowledge-new = Нові
knowledge-due = { $count } на сьогодні
words-title = Що ти знаєш
words-learn = Вчити
words-not-started = Ще не розпочато
words-none-due = На сьогодні нічого
words-hardest-first = Спочатку найважчі
words-status-known = Знаю
words-status-learning = Вчу
words-status-new = Нова
words-due-today = На сьогодні
words-due-in =
    { $count ->
        [1] Повернеться завтра
        [one] Повернеться через { $count } день
        [few] Повернеться через { $count } дні
        [many] Повернеться через { $count } днів
       *[other] Повернеться через { $count } дня
    }
words-more = Показати ще (лишилося: { $count })
words-afresh = Почати заново
words-confirm-afresh = Почати набір «{ $title }» заново? Усі пари знову стануть новими. Цю дію не можна скасувати.
words-afresh-done = Усі пари знову нові.
words-about-learn = Раунд триває кілька хвилин, час не обмежено. Важкі пари повертаються, доки ти їх не вивчиш.
words-round-under-way = Раунд розпочато
words-imported =
    { $count ->
        [one] Додано прогрес у режимі «Вчити»: { $count } пара.
        [few] Додано прогрес у режимі «Вчити»: { $count } пари.
        [many] Додано прогрес у режимі «Вчити»: { $count } пар.
       *[other] Додано прогрес у режимі «Вчити»: { $count } пари.
    }
words-cleared-too = Прогрес у режимі «Вчити» теж буде видалено.
