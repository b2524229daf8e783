homework-known = { $known } из { $pairs }
homework-title = Домашнее задание
homework-check = Проверь себя
homework-game = Игра на память
homework-who = Кто играет?
homework-name = Напиши своё имя
homework-name-or-tap = Нажми на своё имя или напиши его
homework-start = Начать
homework-me = Это я
homework-another = Меня тоже зовут { $name }
homework-done = Сделано
homework-leave = Выйти из задания
homework-opened = Домашнее задание, { $board }.
homework-not-me = Это не я
homework-back = Назад к заданию
homework-check-progress = Вопрос { $number } из { $total }
homework-good-try = Хорошая попытка!
homework-show = Покажи это учителю
homework-code = Твой результат в виде QR-кода
homework-next = Следующий ученик
homework-try-again = Ещё раз
homework-copy = Копировать
homework-copied = Скопировано
homework-missed =
    { $count ->
        [one] Повторить { $count } пару
        [few] Повторить { $count } пары
        [many] Повторить { $count } пар
       *[other] Повторить { $count } пары
    }
homework-practise = Тренировка
homework-practise-about = Те же карточки, только для тебя
homework-results = Мои результаты
homework-attempt = Попытка { $number }
homework-result-count =
    { $count ->
        [one] { $count } результат
        [few] { $count } результата
        [many] { $count } результатов
       *[other] { $count } результата
    }
homework-remove = Удалить
homework-remove-named = Удалить: { $name }
homework-remove-player = Удалить имя
homework-remove-player-question =
    { $count ->
        [0] Удалить имя { $name } с этого устройства? Игры под этим именем тоже пропадут.
        [one] Удалить имя { $name } с этого устройства? Пропадут и игры под этим именем, и { $count } результат.
        [few] Удалить имя { $name } с этого устройства? Пропадут и игры под этим именем, и { $count } результата.
        [many] Удалить имя { $name } с этого устройства? Пропадут и игры под этим именем, и { $count } результатов.
       *[other] Удалить имя { $name } с этого устройства? Пропадут и игры под этим именем, и { $count } результата.
    }
homework-remove-result-question = Удалить «{ $name }»? Показать это учителю уже не получится.
homework-remove-task-question =
    { $count ->
        [0] Удалить «{ $name }» с этого устройства?
        [one] Удалить «{ $name }» с этого устройства? Пропадёт и { $count } результат.
        [few] Удалить «{ $name }» с этого устройства? Пропадут и { $count } результата.
        [many] Удалить «{ $name }» с этого устройства? Пропадут и { $count } результатов.
       *[other] Удалить «{ $name }» с этого устройства? Пропадут и { $count } результата.
    }
