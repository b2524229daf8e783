challenge-to-beat =
    Спробуй перевершити: { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходу
    }
challenge-to-beat-named =
    Спробуй перевершити: { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходу
    } ({ $name })
challenge-table = Обидві гри, у ходах
challenge-you = Ти
challenge-friend = Друг
challenge-turns = Ходи
challenge-hints = Підказки
challenge-tie = Нічия!
challenge-won =
    Перемога! Ти попереду на { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходу
    }!
challenge-lost =
    Ти відстаєш на { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходу
    }
challenge-sign = Додати ім’я
challenge-signed = Підпис: { $name }
challenge-sign-title = Від кого це?
challenge-sign-about = Додай своє ім’я, щоб учитель чи друг знав, чий це результат.
challenge-sign-field = Твоє ім’я
challenge-send = Надіслати
challenge-code = Код результату:
