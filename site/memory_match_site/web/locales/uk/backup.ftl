backup-title = Зберегти все
backup-menu-about = Зробити копію або перенести на інший комп’ютер
backup-about = Ваші набори, рекорди, прогрес, завдання та класний журнал зберігаються лише в цьому браузері. Збережіть їх одним файлом, щоб мати копію або перенести на інший комп’ютер.
backup-about-fewer = Усе, що ви тут зробили, зберігається лише в цьому браузері. Збережіть це одним файлом, щоб мати копію або перенести на інший комп’ютер.
backup-names = У файлі є імена й результати учнів. Не передавайте його стороннім.
backup-about-restoring = Відновлення з файлу доповнює те, що вже є, і зберігає вашу пізнішу роботу.
backup-save = Зберегти файл
backup-restore = Відновити з файлу
backup-file = знайди-пару-усе-{ $date }.zip
backup-making = Створюємо файл…
backup-reading = Читаємо файл…
backup-made = Шукайте «{ $name }» у завантаженнях.
backup-media-lost = До файлу не ввійшли зображення або звуки, яких уже немає на пристрої: { $count }.
backup-not-stored = Сховище браузера заблоковано, тому все додане залишиться лише до закриття сторінки.
backup-class-unnamed = Відновлений клас
backup-class-book = Класний журнал зберігається лише в цьому браузері.
backup-holds = У файлі
backup-holds-nothing = Поки що немає чого зберігати.
backup-restored = Відновлено
backup-nothing-new = Усе з цього файлу тут уже є.
backup-decks =
    { $count ->
        [one] { $count } набір
        [few] { $count } набори
        [many] { $count } наборів
       *[other] { $count } набору
    }
backup-drafts =
    { $count ->
        [one] { $count } чернетка
        [few] { $count } чернетки
        [many] { $count } чернеток
       *[other] { $count } чернетки
    }
backup-tasks =
    { $count ->
        [one] { $count } завдання
        [few] { $count } завдання
        [many] { $count } завдань
       *[other] { $count } завдання
    }
backup-classes =
    { $count ->
        [one] { $count } клас
        [few] { $count } класи
        [many] { $count } класів
       *[other] { $count } класу
    }
backup-pupils =
    { $count ->
        [one] { $count } учень
        [few] { $count } учні
        [many] { $count } учнів
       *[other] { $count } учня
    }
backup-results =
    { $count ->
        [one] { $count } результат
        [few] { $count } результати
        [many] { $count } результатів
       *[other] { $count } результату
    }
backup-players =
    { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
        [many] { $count } гравців
       *[other] { $count } гравця
    }
backup-games =
    { $count ->
        [one] { $count } завершена гра
        [few] { $count } завершені гри
        [many] { $count } завершених ігор
       *[other] { $count } завершеної гри
    }
backup-pairs =
    { $count ->
        [one] { $count } пара
        [few] { $count } пари
        [many] { $count } пар
       *[other] { $count } пари
    } у режимі «Вчити»
backup-updated = Оновлено наборів: { $count } ({ $titles }). Попередні версії залишилися в розділі «Картки».
backup-beside =
    { $count ->
        [one] { $count } набір відрізняється
        [few] { $count } набори відрізняються
        [many] { $count } наборів відрізняються
       *[other] { $count } набору відрізняється
    } від ваших, тому в розділі «Картки» тепер є обидві версії: { $titles }.
backup-left-out = Пропущено наборів: { $count }. На цьому сайті можна грати лише з його наборами.
backup-decks-imported = Імпортовано наборів: { $count }.
backup-send = Надіслати набори
backup-send-menu-about = Файл для колеги, без імен учнів
backup-send-about = У файлі будуть лише вибрані набори з їхніми зображеннями та звуками. Класний журнал, рекорди й прогрес залишаться тут. Колега відкриє файл у розділі «Картки» кнопкою «Імпортувати набір».
backup-send-empty = У вас поки немає своїх наборів. Створіть набір у розділі «Картки», і його можна буде надіслати звідси.
backup-send-all = Вибрати всі
backup-send-none = Зняти вибір
backup-send-file = знайди-пару-набори.zip
refusal-no-decks-chosen = Виберіть хоча б один набір.
refusal-not-a-backup = Цей файл створено не через «Зберегти все» чи «Надіслати набори». Нічого не змінилося.
refusal-backup-damaged = Файл пошкоджено або записано не до кінця. Нічого не змінилося. Скопіюйте його ще раз або збережіть новий.
refusal-backup-too-large = Стільки в один файл не вміститься: межа — { $max } МБ загалом або { $text } МБ без зображень і звуків. Збережіть найбільші набори в окремі файли.
refusal-backup-is-deck-file = Це файл одного набору. Відкрийте його в розділі «Картки» кнопкою «Імпортувати набір».
refusal-backup-is-records-file = Це файл рекордів. Відкрийте його в розділі «Рекорди» кнопкою «Імпорт».
refusal-deck-file-is-backup = Цей файл створено через «Зберегти все», і в ньому можуть бути імена учнів. Відкрийте його в розділі «Учителям», у пункті «Зберегти все».
