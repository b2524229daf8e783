mode-teams = Команды
new-game-about-teams = От двух до шести, с именами или названиями.
teams-names = Названия команд
teams-name-field = Название команды «{ $team }»
teams-done = Готово
# The triangles are “Pyramids”: «Треугольники» does not fit a seat on a phone.
seat-team =
    { $number ->
        [1] Круги
        [2] Ромбы
        [3] Пирамиды
        [4] Квадраты
        [5] Звёзды
       *[6] Сердца
    }
turn-of-team = Ход: { $name }.
winner-team = { $name } — победа!
teams-shared-win = { $names } делят победу!
menu-full-screen = Во весь экран
menu-leave-full-screen = Выйти из полного экрана
menu-numbered = Карточки с номерами
board-number = Карточка { $number }
refusal-same-name = Имена { $first } и { $second } совпадают: «{ $name }». Измените одно из них.
refusal-link-teams = Число команд в ссылке — «{ $value }», а в игре их может быть от { $min } до { $max }.
