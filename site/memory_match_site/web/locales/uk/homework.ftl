homework-known = { $known } із { $pairs }
homework-title = Домашнє завдання
homework-check = Перевір себе
homework-game = Гра на пам’ять
homework-who = Хто грає?
homework-name = Напиши своє ім’я
homework-name-or-tap = Натисни на своє ім’я або напиши його
homework-start = Почати
homework-me = Це я
homework-another = Мене теж звати { $name }
homework-done = Виконано
homework-leave = Вийти із завдання
homework-opened = Домашнє завдання, { $board }.
homework-not-me = Це не я
homework-back = Назад до завдання
homework-check-progress = Запитання { $number } із { $total }
homework-good-try = Гарна спроба!
homework-show = Покажи це вчителю
homework-code = Твій результат у вигляді QR-коду
homework-next = Наступний учень
homework-try-again = Ще раз
homework-copy = Копіювати
homework-copied = Скопійовано
homework-missed =
    { $count ->
        [one] Повторити { $count } пару
        [few] Повторити { $count } пари
        [many] Повторити { $count } пар
       *[other] Повторити { $count } пари
    }
homework-practise = Тренування
homework-practise-about = Ті самі картки, лише для тебе
homework-results = Мої результати
homework-attempt = Спроба { $number }
homework-result-count =
    { $count ->
        [one] { $count } результат
        [few] { $count } результати
        [many] { $count } результатів
       *[other] { $count } результати
    }
homework-remove = Видалити
homework-remove-named = Видалити: { $name }
homework-remove-player = Видалити ім’я
homework-remove-player-question =
    { $count ->
        [0] Видалити ім’я { $name } із цього пристрою? Ігри під цим ім’ям теж зникнуть.
        [one] Видалити ім’я { $name } із цього пристрою? Зникнуть також ігри під цим ім’ям та { $count } результат.
        [few] Видалити ім’я { $name } із цього пристрою? Зникнуть також ігри під цим ім’ям та { $count } результати.
        [many] Видалити ім’я { $name } із цього пристрою? Зникнуть також ігри під цим ім’ям та { $count } результатів.
       *[other] Видалити ім’я { $name } із цього пристрою? Зникнуть також ігри під цим ім’ям та { $count } результати.
    }
homework-remove-result-question = Видалити «{ $name }»? Показати це вчителю вже не вийде.
homework-remove-task-question =
    { $count ->
        [0] Видалити «{ $name }» із цього пристрою?
        [one] Видалити «{ $name }» із цього пристрою? Зникне також { $count } результат.
        [few] Видалити «{ $name }» із цього пристрою? Зникнуть також { $count } результати.
        [many] Видалити «{ $name }» із цього пристрою? Зникнуть також { $count } результатів.
       *[other] Видалити «{ $name }» із цього пристрою? Зникнуть також { $count } результати.
    }
