challenge-to-beat =
    Побей результат: { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    }
challenge-to-beat-named =
    Побей результат: { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    } ({ $name })
challenge-table = Обе игры, в ходах
challenge-you = Ты
challenge-friend = Друг
challenge-turns = Ходы
challenge-hints = Подсказки
challenge-tie = Ничья!
challenge-won =
    Победа! Ты быстрее на { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    }!
challenge-lost =
    Ты отстаёшь на { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    }
challenge-sign = Добавить имя
challenge-signed = Подпись: { $name }
challenge-sign-title = От кого это?
challenge-sign-about = Добавь своё имя, чтобы учитель или друг знал, чей это результат.
challenge-sign-field = Твоё имя
challenge-send = Отправить
challenge-code = Код результата:
