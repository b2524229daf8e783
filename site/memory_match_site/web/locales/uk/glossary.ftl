### Model-translated. Corrections are welcome: see docs/languages.md.
### card: картка (its back: зворот)
### pair; partner: пара
### turn: хід
### miss: промах
### hint: підказка
### deal: розклад
### deck: набір
### board: поле (row: ряд, but рядок in a table; column: стовпець)
### par: ціль
### score: рахунок
### perfect recall: ідеальна пам’ять
### luck: удача
### memory: пам’ять
### slip: помилка
### replay: повтор
### review: розбір
### records: рекорди
### daily puzzle: гра дня
### streak: серія
### modes: Соло, Спокійний, Удвох, Команди, Прозорий, Робот
### Learn: Вчити; round: раунд
### known: знаю; learning: вчу; due: на сьогодні
### hand out: роздати
### mark: бал
### task: завдання
### word check: перевірка слів (to children: Перевір себе)
### class book: класний журнал (журнал)
### hand in: здати
### pupil: учень
### Tone: warm and short; «ти» for the player, with no gendered past tense; «ви» in the editor, on teachers’ screens and in technical messages.
