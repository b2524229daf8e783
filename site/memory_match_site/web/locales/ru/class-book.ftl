class-menu = Классный журнал
class-menu-about = Сканируйте результаты и смотрите, что знают ученики
class-name = Имя
class-no-name = Без имени
class-scan = Сканировать
class-paste = Вставить
class-words = Слова
class-empty = Пока ничего не сдано
class-step-set = Дайте задание и покажите классу его код.
class-step-do = Каждый ученик выполняет задание и получает код со своим результатом.
class-step-scan = Нажмите «Сканировать» и попросите показать коды в камеру.
class-set-task = Дать задание
class-handed-in = Сдано: { $part } из { $whole }
class-not-yet = ещё нет
class-tries =
    { $count ->
        [one] { $count } попытка
        [few] { $count } попытки
        [many] { $count } попыток
       *[other] { $count } попытки
    }
class-key-tries = Несколько попыток: показана последняя
class-replay = Расклад уже был знаком
class-copied = Та же игра сдана под другим именем
class-key-game = Звёзды даются за память на расположение карточек, а не за знание слов.
class-caution = Результат показывает, что игра сыграна по правилам. По нему нельзя узнать, кто играл и помогал ли кто-нибудь.
class-add-pupils = Добавить учеников
class-register = Вставьте или введите список класса, по одному имени в строке
class-pupils-added = Список добавлен в журнал.
class-add = Добавить класс
class-added = Класс добавлен.
class-rename = Переименовать класс
class-renamed = Изменено.
class-name-save = Сохранить
class-delete = Удалить класс
class-delete-question = Удалить класс «{ $name }» с учениками, заданиями и результатами?
class-deleted = Удалено: «{ $name }».
class-undone = Отменено.
class-scan-title = Сканирование результатов
class-scan-how = Поднесите к камере код каждого ученика.
class-scan-private = Изображение остаётся на этом устройстве.
class-camera = Камера
class-camera-starting = Ждём камеру…
class-camera-none = Камера не найдена. Подключите её или вставьте результаты.
class-camera-refused = Камера заблокирована. Разрешите её для этой страницы в настройках браузера или вставьте результаты.
class-camera-insecure = Браузеры разрешают камеру только по адресу https. Откройте игру по такому адресу или вставьте результаты.
class-camera-failed = Камера не работает. Закройте другие программы, которые её используют, или вставьте результаты.
class-camera-retry = Повторить
class-taken = Сдано
class-taken-before = Уже в журнале
class-taken-elsewhere = В классе «{ $name }»
class-scanned = Добавлен результат: { $name }.
class-not-kept = Хранилище браузера заблокировано, поэтому журнал пропадёт, когда вы закроете страницу. Сначала сохраните его в CSV.
class-in = Сдали ({ $number })
class-to-come = Ещё не сдали ({ $number })
class-paste-title = Вставка результатов
class-paste-field = Коды или сообщения учеников
class-paste-how = Можно вставить весь чат или письмо. Сохраняются только результаты, и ничего никуда не отправляется.
class-paste-add = Добавить в журнал
class-reading = Читаем результаты
class-none = В этом тексте результатов не найдено.
class-read =
    { $count ->
        [one] Добавлен { $count } результат.
        [few] Добавлено { $count } результата.
        [many] Добавлено { $count } результатов.
       *[other] Добавлено { $count } результата.
    }
class-repeats = Уже было в журнале: { $count }.
class-read-elsewhere = Часть попала в классы этих учеников: { $names }.
class-unread = Не удалось прочитать: { $count }.
class-pupil-knows = знает { $part } из { $whole }
class-pupil-tries = Результаты
class-pupil-nothing = Сданных работ пока нет.
class-known = Знает
class-not-known = Не знает
class-attempt = Попытка { $number }
class-sent-as = Отправлено под именем { $name }
class-result-delete = Удалить результат: { $task }, { $score }
class-result-deleted = Результат удалён.
class-pupil-rename = Изменить имя
class-merge = Объединить с другим учеником
class-merge-how = Кто здесь тот же ученик, что и { $name }? Все результаты перейдут под выбранное имя.
class-merged = «{ $name }» и «{ $other }» объединены.
class-split = Разделить на двух учеников
class-split-which = Какие результаты принадлежат другому ученику?
class-split-name = Имя этого ученика
class-split-none = Выберите хотя бы один результат.
class-split-done = Перенесено под имя «{ $name }».
class-pupil-delete = Удалить ученика
class-words-title = Что знает класс
class-deck = Набор
class-words-order = Сначала самые трудные
class-words-none = Слова появятся здесь, когда кто-нибудь сдаст результат проверки слов.
class-words-all-known = Все, кого спросили, знают все эти слова.
class-know-it =
    { $count ->
        [one] Знает { $count } из { $whole }
        [few] Знают { $count } из { $whole }
        [many] Знают { $count } из { $whole }
       *[other] Знают { $count } из { $whole }
    }
class-not-known-names = Пока не знают: { $names }
class-practise =
    { $count ->
        [one] Повторить { $count } самое трудное слово:
        [few] Повторить { $count } самых трудных слова:
        [many] Повторить { $count } самых трудных слов:
       *[other] Повторить { $count } самых трудных слова:
    }
class-set-next = Сделать следующим заданием
class-project = Играть на проекторе
class-task-show = Показать код
class-task-delete = Удалить задание
class-save = Сохранить журнал в CSV
class-save-words = Сохранить слова в CSV
class-file = классный-журнал.csv
class-words-file = слова-класса.csv
class-column-known = { $task }: знает слов из { $number }
class-column = { $task }: { $figure }
class-stars = Звёзды
class-notes = Примечания
class-first-card = Первая карточка
class-second-card = Вторая карточка
class-known-by = Знают (учеников)
class-asked = Опрошено учеников
class-not-known-by = Кто не знает
refusal-class-no-moves = Это ссылка на игру, без результата. Возможно, это та, которую вы раздали, или она обрезана.
refusal-class-task-link = Этот код открывает задание. Код ученика появится, когда задание будет выполнено.
refusal-class-not-result = Этот код — не результат. В нём написано: «{ $text }».
refusal-result-newer = Этот результат из более новой версии игры. Обновите страницу и попробуйте снова.
refusal-class-missing = Этого класса больше нет в журнале.
refusal-pupil-missing = Этого ученика больше нет в журнале.
refusal-class-too-large = Слишком много имён за раз. Максимум — { $max }.
refusal-words-no-board = С этими словами здесь нельзя сыграть в игру на память.
refusal-class-damaged = Часть результата потеряна или изменена. Попросите прислать его снова.
refusal-class-deck-missing = Этого набора нет на устройстве. Импортируйте его файл или вставьте результаты там, где вы его создали.
refusal-class-too-long =
    Текст слишком длинный. Вставляйте не больше { $max ->
        [one] { $max } символа
        [few] { $max } символов
        [many] { $max } символов
       *[other] { $max } символа
    } за раз.
refusal-class-too-many =
    Это слишком много. Вставляйте не больше { $max ->
        [one] { $max } результата
        [few] { $max } результатов
        [many] { $max } результатов
       *[other] { $max } результата
    } за раз.
