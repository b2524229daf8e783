hand-out-menu = Роздати
hand-out-menu-about = Посилання, QR-код або роздруківка для учнів
hand-out-teams =
    { $count ->
        [one] { $count } команда
        [few] { $count } команди
        [many] { $count } команд
       *[other] { $count } команди
    }
hand-out-size = Розмір
hand-out-deal = Розклад
hand-out-same-deal = Один для всіх
hand-out-new-deal = Кожному свій
hand-out-link = Посилання
hand-out-copy = Копіювати посилання
hand-out-copied = Скопійовано.
hand-out-no-results = Учні можуть надсилати вам результати лише з режиму «Соло».
hand-out-share = Поділитися
hand-out-selected = Текст виділено. Скопіюйте його з клавіатури або натисніть і утримуйте.
hand-out-enlarge = Збільшити QR-код
hand-out-scan = Скануй і грай
hand-out-long-for-chat = Це посилання задовге для деяких месенджерів. Надішліть його електронною поштою або розмістіть на сторінці курсу.
hand-out-qr-dense = Цей QR-код дуже щільний. Збільште його й скануйте зблизька або візьміть менший набір.
hand-out-qr-too-long = Це посилання задовге для QR-коду. Менший набір умістився б.
hand-out-from-disk = Цю копію гри відкрито з диска, тому посилання та QR-коду в неї немає.
hand-out-has-media = Зображення й аудіозаписи не вміщаються в посилання чи QR-код. Роздайте zip-архів (нижче) або файл набору.
hand-out-too-long = Цей набір завеликий для посилання чи QR-коду. Роздайте zip-архів (нижче) або файл набору.
hand-out-paper = Паперові картки
hand-out-paper-about = Увесь набір для вирізання. Щоб були звороти, друкуйте з обох боків із перегортанням по довгому краю.
hand-out-backs = Зі зворотами
hand-out-print = Друкувати картки
refusal-too-many-to-print =
    Набір завеликий для друку. Максимум — { $max ->
        [one] { $max } пара
        [few] { $max } пари
        [many] { $max } пар
       *[other] { $max } пари
    }.
hand-out-zip = Уся гра в zip-архіві
hand-out-zip-about = Розпакуйте, щоб грати без інтернету, або завантажте в Moodle чи на інший сайт курсу як пакет SCORM.
hand-out-zip-from-disk = Щоб створити архів, відкрийте гру на сайті.
hand-out-zip-save = Зберегти архів
hand-out-embed = Вбудувати в сторінку курсу
hand-out-embed-copy = Копіювати код для вбудовування
hand-out-frame = Гра на пам’ять: { $title }
