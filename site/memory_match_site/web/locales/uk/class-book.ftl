class-reading = Читаємо результати
class-none = У цьому тексті результатів не знайдено.
class-caution = Результат показує, що гру зіграно за правилами. Він не доводить, хто саме грав і чи не було допомоги.
class-name = Ім’я
class-no-name = Без імені
class-stars = Зірки
class-notes = Примітки
class-deck = Набір
class-replay = Розклад уже був знайомий
refusal-class-deck-missing = Цього набору немає на пристрої. Імпортуйте його файл або вставте результати там, де ви його створили.
refusal-class-too-long =
    Текст задовгий. Вставляйте до { $max ->
        [one] { $max } символу
        [few] { $max } символів
        [many] { $max } символів
       *[other] { $max } символу
    } за раз.
refusal-class-too-many =
    Це забагато. Вставляйте до { $max ->
        [one] { $max } результату
        [few] { $max } результатів
        [many] { $max } результатів
       *[other] { $max } результату
    } за раз.
