hand-out-menu = Раздать
hand-out-menu-about = Ссылка, QR-код или распечатка для учеников
hand-out-teams =
    { $count ->
        [one] { $count } команда
        [few] { $count } команды
        [many] { $count } команд
       *[other] { $count } команды
    }
hand-out-size = Размер
hand-out-deal = Расклад
hand-out-same-deal = Один на всех
hand-out-new-deal = Каждому свой
hand-out-link = Ссылка
hand-out-copy = Копировать ссылку
hand-out-copied = Скопировано.
hand-out-no-results = Ученики могут присылать вам результаты только из режима «Соло».
hand-out-share = Поделиться
hand-out-selected = Текст выделен. Скопируйте его с клавиатуры или нажмите и удерживайте.
hand-out-enlarge = Увеличить QR-код
hand-out-scan = Сканируй и играй
hand-out-long-for-chat = Эта ссылка слишком длинная для некоторых мессенджеров. Отправьте её по почте или разместите на странице курса.
hand-out-qr-dense = Этот QR-код очень плотный. Увеличьте его и сканируйте вблизи или возьмите набор поменьше.
hand-out-qr-too-long = Эта ссылка слишком длинная для QR-кода. Набор поменьше поместился бы.
hand-out-from-disk = Эта копия игры открыта с диска, поэтому ссылки и QR-кода у неё нет.
hand-out-has-media = Картинки и аудиозаписи не помещаются в ссылку или QR-код. Раздайте zip-архив (ниже) или файл набора.
hand-out-too-long = Этот набор слишком велик для ссылки или QR-кода. Раздайте zip-архив (ниже) или файл набора.
hand-out-paper = Бумажные карточки
hand-out-paper-about = Весь набор для вырезания. Чтобы были рубашки, печатайте с двух сторон с переворотом по длинному краю.
hand-out-backs = С рубашками
hand-out-print = Распечатать карточки
refusal-too-many-to-print =
    Набор слишком велик для печати. Максимум — { $max ->
        [one] { $max } пара
        [few] { $max } пары
        [many] { $max } пар
       *[other] { $max } пары
    }.
hand-out-zip = Вся игра в zip-архиве
hand-out-zip-about = Распакуйте, чтобы играть без интернета, или загрузите в Moodle или на другой сайт курса как пакет SCORM.
hand-out-zip-from-disk = Чтобы создать архив, откройте игру на сайте.
hand-out-zip-save = Сохранить архив
hand-out-embed = Встроить в страницу курса
hand-out-embed-copy = Копировать код для вставки
hand-out-frame = Игра на память: { $title }
