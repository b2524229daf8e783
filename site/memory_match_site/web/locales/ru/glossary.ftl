### Model-translated. Corrections are welcome: see docs/languages.md.
### card: карточка (its back: рубашка)
### pair; partner: пара
### turn: ход
### miss: промах
### hint: подсказка
### deal: расклад
### deck: набор
### board: поле (row: ряд, but строка in a table; column: столбец)
### par: цель
### score: счёт
### perfect recall: идеальная память
### luck: удача
### memory: память
### slip: ошибка
### replay: повтор
### review: разбор
### records: рекорды
### daily puzzle: игра дня
### streak: серия
### modes: Соло, Спокойный, Вдвоём, Команды, Прозрачный, Робот
### Learn: Учить; round: раунд
### known: знаю; learning: учу; due: на сегодня
### hand out: раздать
### mark: балл
### task: задание
### word check: проверка слов (to children: Проверь себя)
### class book: классный журнал (журнал)
### hand in: сдать
### pupil: ученик
### Tone: warm and short, always with ё; «ты» for the player, with no gendered past tense; «вы» in the editor, on teachers’ screens and in technical messages.
