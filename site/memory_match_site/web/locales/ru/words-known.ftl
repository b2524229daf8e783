knowledge-known = Знаю
knowledge-learning = Учу
knowledge-new = Новые
knowledge-due = { $count } на сегодня
words-title = Что ты знаешь
words-learn = Учить
words-not-started = Ещё не начато
words-none-due = На сегодня ничего
words-hardest-first = Сначала трудные
words-status-known = Знаю
words-status-learning = Учу
words-status-new = Новая
words-due-today = На сегодня
words-due-in =
    { $count ->
        [1] Вернётся завтра
        [one] Вернётся через { $count } день
        [few] Вернётся через { $count } дня
        [many] Вернётся через { $count } дней
       *[other] Вернётся через { $count } дня
    }
words-more = Показать ещё (осталось: { $count })
words-afresh = Начать заново
words-confirm-afresh = Начать набор «{ $title }» заново? Все пары снова станут новыми. Это действие нельзя отменить.
words-afresh-done = Все пары снова новые.
words-about-learn = Раунд занимает несколько минут, время не ограничено. Трудные пары возвращаются, пока ты их не выучишь.
words-round-under-way = Раунд начат
words-imported =
    { $count ->
        [one] Добавлен прогресс в режиме «Учить»: { $count } пара.
        [few] Добавлен прогресс в режиме «Учить»: { $count } пары.
        [many] Добавлен прогресс в режиме «Учить»: { $count } пар.
       *[other] Добавлен прогресс в режиме «Учить»: { $count } пары.
    }
words-cleared-too = Прогресс в режиме «Учить» тоже будет удалён.
