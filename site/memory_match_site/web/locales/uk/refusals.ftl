refusal-deal-number = «{ $value }» — не номер розкладу. Потрібне ціле число від 0 до { $max }.
refusal-bad-request = Грі не вдалося це зробити. Нічого не змінено.
refusal-deal-missing = Не вказано номер розкладу.
refusal-link-ignored = Незрозумілу частину посилання пропущено: «{ $value }».
refusal-link-repeated = У посиланні «{ $value }» вказано двічі з різними значеннями.
refusal-link-pairs = Кількість пар у посиланні — «{ $value }», а на полі їх може бути від { $min } до { $max }.
refusal-link-mode = У посиланні вказано режим «{ $value }». Є такі режими: solo, learn, gentle, two, teams, recall і computer.
refusal-link-only = У посиланні вибрано пари «{ $value }», а потрібні номери рядків, наприклад 1-4-7. Їх може бути від { $min } до { $max }.
refusal-link-cut = Посилання обрізано. Скопіюйте всі його рядки в адресний рядок або попросіть надіслати його ще раз.
refusal-link-task = У посиланні вказано завдання «{ $value }». У назві завдання можуть бути лише літери від A до Z і цифри, не більше ніж { $max }.
refusal-link-pass = У посиланні вказано прохідний бал «{ $value }». Потрібне ціле число від 0 до 100.
refusal-task-mode = У посиланні на завдання потрібен режим solo або learn.
refusal-task-too-few-pairs =
    { $min ->
        [one] Завдання має містити щонайменше { $min } пару.
        [few] Завдання має містити щонайменше { $min } пари.
        [many] Завдання має містити щонайменше { $min } пар.
       *[other] Завдання має містити щонайменше { $min } пари.
    }
refusal-task-missing = Цього завдання вже немає на пристрої.
refusal-player-name-missing = Спершу напиши ім’я.
refusal-player-name-shared = Ім’я { $name } є не лише в тебе. Натисни на свою картинку.
refusal-player-missing = Цього гравця вже немає на пристрої.
refusal-link-level = У посиланні вказано рівень «{ $value }». Є такі рівні: easy, normal, strong і perfect.
refusal-link-too-long =
    Посилання задовге: картки в ньому можуть займати до { $max ->
        [one] { $max } символу
        [few] { $max } символів
        [many] { $max } символів
       *[other] { $max } символу
    }. Попросіть файл набору.
refusal-link-cards = Не вдається прочитати картки з посилання. Можливо, його обрізано.
refusal-link-newer = Посилання створено в новішій версії гри. Оновіть сторінку й спробуйте ще раз.
refusal-challenge-impossible = Результат із посилання неможливий на цьому полі. Попросіть надіслати посилання ще раз.
refusal-challenge-unfinished = Гру в посиланні не дограно до кінця. Можливо, посилання обрізано.
refusal-challenge-too-long = Гра в посиланні задовга для змагання.
refusal-challenge-mode = Змагатися за посиланням можна лише в режимі «Соло».
refusal-daily-closed = На цю дату гри дня ще немає.
refusal-daily-not-offered = На цьому сайті немає гри дня.
refusal-mode-not-offered = На цьому сайті немає режиму «{ $value }».
refusal-deck-not-offered = На цьому сайті немає таких карток.
refusal-game-missing = Цієї гри вже немає на пристрої.
refusal-games-outdated =
    Картки на сайті змінилися, тому не можна продовжити { $count ->
        [one] { $count } розпочату гру
        [few] { $count } розпочаті гри
        [many] { $count } розпочатих ігор
       *[other] { $count } розпочатої гри
    }.
refusal-result-not-kept =
    Цю гру вже пройдено за { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходу
    }. Показати її знову не можна, тому ось нова.
refusal-draft-missing = Цю чернетку збережено або видалено в іншій вкладці.
refusal-deck-missing = Цього набору немає на пристрої. Попросіть його файл та імпортуйте в розділі «Картки».
refusal-deck-no-previous = Цей набір відтоді змінився, тому його попередня версія більше не зберігається.
refusal-deck-too-few =
    У посиланні вказано { $wanted ->
        [one] { $wanted } пару
        [few] { $wanted } пари
        [many] { $wanted } пар
       *[other] { $wanted } пари
    }, а набору вистачає лише на { $count }.
refusal-board-smaller =
    На цьому полі лише { $count ->
        [one] { $count } пара
        [few] { $count } пари
        [many] { $count } пар
       *[other] { $count } пари
    }. На більшому картка мала б дві правильні відповіді.
refusal-deck-too-small =
    Набір має містити щонайменше { $min ->
        [one] { $min } пару
        [few] { $min } пари
        [many] { $min } пар
       *[other] { $min } пари
    }.
refusal-deck-too-large =
    Набір може містити до { $max ->
        [one] { $max } пари
        [few] { $max } пар
        [many] { $max } пар
       *[other] { $max } пари
    }.
refusal-deck-file-too-large = Із цими зображеннями та звуками файл набору перевищить { $max } МБ, і його не вдасться імпортувати. Розділіть набір на менші.
refusal-deck-no-fair-board = Із цих карток не скласти чесного поля. У будь-яких двох парах є картки, які теж підходять одна до одної, як-от «{ $card }» і «{ $other }». Додайте пари з іншими відповідями.
refusal-deck-all-alike = Кожна пара має спільну картку з іншими, тож жодні дві не можуть бути на одному полі.
refusal-title-missing = Дайте набору назву.
refusal-title-too-long =
    Назва набору може містити до { $max ->
        [one] { $max } символу
        [few] { $max } символів
        [many] { $max } символів
       *[other] { $max } символу
    }.
refusal-language = «{ $value }» — не код мови. Приклади кодів: en, es, pt-BR.
refusal-row-half-filled = У рядку { $place } є лише одна з двох карток.
refusal-row-text-too-long =
    У рядку { $place } задовгий текст картки: можна до { $max ->
        [one] { $max } символу
        [few] { $max } символів
        [many] { $max } символів
       *[other] { $max } символу
    }.
refusal-row-undescribed = У рядку { $place } є зображення без опису.
refusal-row-picture-missing = У рядку { $place } бракує зображення.
refusal-file-same-face = «{ $other }» і «{ $place }» — те саме зображення. Приберіть одне з них.
refusal-file-text-too-long =
    Назва «{ $place }» задовга: можна до { $max ->
        [one] { $max } символу
        [few] { $max } символів
        [many] { $max } символів
       *[other] { $max } символу
    }.
refusal-file-undescribed = Файлу «{ $place }» потрібна назва: вона стане описом для програм читання з екрана.
refusal-picture-too-large = Зображення «{ $name }» перевищує { $max } Мп.
refusal-pasted-nothing = Поки що нема чого додавати. Спершу вставте або введіть кілька рядків.
refusal-picture-unreadable = Не вдається прочитати «{ $name }» як зображення.
refusal-table-too-long =
    Таблиця може містити до { $max ->
        [one] { $max } символу
        [few] { $max } символів
        [many] { $max } символів
       *[other] { $max } символу
    }.
refusal-table-too-wide =
    Рядок { $row } містить понад { $max ->
        [one] { $max } клітинку
        [few] { $max } клітинки
        [many] { $max } клітинок
       *[other] { $max } клітинки
    }. Розмістіть кожну пару в окремому рядку.
refusal-table-no-column = У таблиці немає заповненого стовпця «{ $name }». Вкажіть його номер, літеру або назву.
refusal-table-unknown-separator = У більшості рядків є «{ $mark }»: це може бути роздільник або частина картки. Виберіть його як роздільник або виберіть «Немає», якщо в рядку одна картка.
refusal-table-picture-pasted = У рядку { $row } є зображення, а його не можна вставити. Приберіть рядки із зображеннями й додайте їх кнопкою «Додати фото».
left-out-alone = У рядку { $row } є лише «{ $text }».
left-out-repeat = Рядок { $row } повторює один із попередніх: «{ $text }».
refusal-table-odd-lines = Рядки { $row }–{ $last } не утворюють повних пар. Додайте пропущений рядок або залиште порожній рядок після кожної пари та заголовка.
refusal-table-cloze = Рядок { $row } — нотатка з пропусками (cloze), а не з двома сторонами. Експортуйте лише нотатки з лицьовою та зворотною сторонами.
refusal-table-two-separators = Рядок { $row } можна розділити за «{ $one }» або за «{ $other }». Візьміть картки з цими знаками в прямі лапки (") або виберіть роздільник.
refusal-table-separator-in-some-rows = У рядку { $row } немає «{ $mark }», а в рядку { $other } є. Якщо в кожному рядку дві картки, доповніть рядок { $row }. Якщо одна, виберіть роздільник «Немає».
refusal-table-number-or-pair = Рядок { $row }, «{ $text }», може бути одним числом або двома картками. Візьміть кожне число в прямі лапки (") або ставте пробіл після коми між картками.
refusal-file-too-large = Файл «{ $name }» перевищує { $max } МБ.
refusal-file-newer = Файл створено в новішій версії гри. Оновіть сторінку й спробуйте ще раз.
refusal-not-a-deck-file = Це не файл набору гри «Знайди пару», або його пошкоджено. Якщо це таблиця, скопіюйте її рядки й виберіть «Створити свої», а потім «Вставити список».
refusal-not-a-records-file = Це не файл рекордів гри «Знайди пару», або його пошкоджено. Нічого не змінено.
refusal-record-damaged = Гру { $place } в цьому файлі пошкоджено. Нічого не змінено.
refusal-stored-damaged = Деякі дані на цьому пристрої пошкоджено. Їх залишено без змін, можна грати далі.
refusal-stored-newer = Деякі дані на цьому пристрої зберегла новіша версія гри. Їх залишено без змін, можна грати далі.
storage-not-saving = Ігри та чернетки не зберігаються: сховище браузера заблоковане або заповнене. Грати все одно можна.
storage-full = Сховище браузера заповнене, тому нічого не змінено. Звільніть місце й спробуйте ще раз.
refusal-row-sound-missing = У рядку { $place } бракує запису. Додайте його знову.
refusal-row-sound-undescribed = У рядку { $place } є запис без тексту. Напишіть, що в ньому звучить, — для тих, хто не може його почути.
refusal-sound-too-long =
    Запис «{ $name }» задовгий. Звук картки може тривати до { $max ->
        [one] { $max } секунди
        [few] { $max } секунд
        [many] { $max } секунд
       *[other] { $max } секунди
    }.
