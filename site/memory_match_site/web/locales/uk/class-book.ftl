class-menu = Класний журнал
class-menu-about = Скануйте результати й дивіться, що знають учні
class-name = Ім’я
class-no-name = Без імені
class-scan = Сканувати
class-paste = Вставити
class-words = Слова
class-empty = Ще нічого не здано
class-step-set = Дайте завдання й покажіть класу його код.
class-step-do = Кожен учень виконує завдання й отримує код зі своїм результатом.
class-step-scan = Натисніть «Сканувати» й попросіть показати коди в камеру.
class-set-task = Дати завдання
class-handed-in = Здано: { $part } із { $whole }
class-not-yet = ще ні
class-tries =
    { $count ->
        [one] { $count } спроба
        [few] { $count } спроби
        [many] { $count } спроб
       *[other] { $count } спроби
    }
class-key-tries = Кілька спроб: показано останню
class-replay = Розклад уже був знайомий
class-copied = Ту саму гру здано під іншим ім’ям
class-key-game = Зірки даються за пам’ять на розташування карток, а не за знання слів.
class-caution = Результат показує, що гру зіграно за правилами. З нього не можна дізнатися, хто грав і чи хтось допомагав.
class-add-pupils = Додати учнів
class-register = Вставте або введіть список класу, по одному імені в рядку
class-pupils-added = Список додано до журналу.
class-add = Додати клас
class-added = Клас додано.
class-rename = Перейменувати клас
class-renamed = Змінено.
class-name-save = Зберегти
class-delete = Видалити клас
class-delete-question = Видалити клас «{ $name }» з учнями, завданнями й результатами?
class-deleted = Видалено: «{ $name }».
class-undone = Скасовано.
class-scan-title = Сканування результатів
class-scan-how = Піднесіть до камери код кожного учня.
class-scan-private = Зображення залишається на цьому пристрої.
class-camera = Камера
class-camera-starting = Чекаємо на камеру…
class-camera-none = Камеру не знайдено. Під’єднайте її або вставте результати.
class-camera-refused = Камеру заблоковано. Дозвольте її для цієї сторінки в налаштуваннях браузера або вставте результати.
class-camera-insecure = Браузери дозволяють камеру лише за адресою https. Відкрийте гру за такою адресою або вставте результати.
class-camera-failed = Камера не працює. Закрийте інші програми, які її використовують, або вставте результати.
class-camera-retry = Спробувати ще раз
class-taken = Здано
class-taken-before = Уже в журналі
class-taken-elsewhere = У класі «{ $name }»
class-scanned = Додано результат: { $name }.
class-not-kept = Сховище браузера заблоковано, тож журнал зникне, коли ви закриєте сторінку. Спершу збережіть його у CSV.
class-in = Здали ({ $number })
class-to-come = Ще не здали ({ $number })
class-paste-title = Вставлення результатів
class-paste-field = Коди або повідомлення учнів
class-paste-how = Можна вставити весь чат або лист. Зберігаються лише результати, і нічого нікуди не надсилається.
class-paste-add = Додати до журналу
class-reading = Читаємо результати
class-none = У цьому тексті результатів не знайдено.
class-read =
    { $count ->
        [one] Додано { $count } результат.
        [few] Додано { $count } результати.
        [many] Додано { $count } результатів.
       *[other] Додано { $count } результати.
    }
class-repeats = Уже було в журналі: { $count }.
class-read-elsewhere = Частина потрапила до класів цих учнів: { $names }.
class-unread = Не вдалося прочитати: { $count }.
class-pupil-knows = знає { $part } із { $whole }
class-pupil-tries = Результати
class-pupil-nothing = Зданих робіт ще немає.
class-known = Знає
class-not-known = Не знає
class-attempt = Спроба { $number }
class-sent-as = Надіслано під ім’ям { $name }
class-result-delete = Видалити результат: { $task }, { $score }
class-result-deleted = Результат видалено.
class-pupil-rename = Змінити ім’я
class-merge = Об’єднати з іншим учнем
class-merge-how = Хто тут той самий учень, що й { $name }? Усі результати перейдуть під вибране ім’я.
class-merged = «{ $name }» та «{ $other }» об’єднано.
class-split = Розділити на двох учнів
class-split-which = Які результати належать іншому учневі?
class-split-name = Ім’я цього учня
class-split-none = Виберіть принаймні один результат.
class-split-done = Перенесено під ім’я «{ $name }».
class-pupil-delete = Видалити учня
class-words-title = Що знає клас
class-deck = Набір
class-words-order = Спершу найважчі
class-words-none = Слова з’являться тут, коли хтось здасть результат перевірки слів.
class-words-all-known = Усі, кого запитали, знають усі ці слова.
class-know-it =
    { $count ->
        [one] Знає { $count } із { $whole }
        [few] Знають { $count } із { $whole }
        [many] Знають { $count } із { $whole }
       *[other] Знають { $count } із { $whole }
    }
class-not-known-names = Ще не знають: { $names }
class-practise =
    { $count ->
        [one] Повторити { $count } найважче слово:
        [few] Повторити { $count } найважчі слова:
        [many] Повторити { $count } найважчих слів:
       *[other] Повторити { $count } найважчі слова:
    }
class-set-next = Зробити наступним завданням
class-project = Грати на проєкторі
class-task-show = Показати код
class-task-delete = Видалити завдання
class-save = Зберегти журнал у CSV
class-save-words = Зберегти слова у CSV
class-file = класний-журнал.csv
class-words-file = слова-класу.csv
class-column-known = { $task }: знає слів із { $number }
class-column = { $task }: { $figure }
class-stars = Зірки
class-notes = Примітки
class-first-card = Перша картка
class-second-card = Друга картка
class-known-by = Знають (учнів)
class-asked = Опитано учнів
class-not-known-by = Хто не знає
refusal-class-no-moves = Це посилання на гру, без результату. Можливо, це те, яке ви роздали, або його обрізано.
refusal-class-task-link = Цей код відкриває завдання. Код учня з’явиться, коли завдання буде виконано.
refusal-class-not-result = Цей код — не результат. У ньому написано: «{ $text }».
refusal-result-newer = Цей результат із новішої версії гри. Оновіть сторінку й спробуйте ще раз.
refusal-class-missing = Цього класу вже немає в журналі.
refusal-pupil-missing = Цього учня вже немає в журналі.
refusal-class-too-large = Забагато імен за раз. Максимум — { $max }.
refusal-words-no-board = Із цими словами тут не можна зіграти в гру на пам’ять.
refusal-class-damaged = Частину результату втрачено або змінено. Попросіть надіслати його ще раз.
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
