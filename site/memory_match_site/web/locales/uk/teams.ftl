mode-teams = Команди
new-game-about-teams = Від двох до шести, з іменами чи назвами.
teams-names = Назви команд
teams-name-field = Назва команди «{ $team }»
teams-done = Готово
seat-team =
    { $number ->
        [1] Кружечки
        [2] Ромби
        [3] Трикутники
        [4] Квадрати
        [5] Зірки
       *[6] Серця
    }
turn-of-team = Хід: { $name }.
winner-team = { $name } — перемога!
teams-shared-win = { $names } ділять перемогу!
menu-full-screen = На весь екран
menu-leave-full-screen = Вийти з повного екрана
menu-numbered = Картки з номерами
board-number = Картка { $number }
refusal-same-name = Імена { $first } і { $second } однакові: «{ $name }». Змініть одне з них.
refusal-link-teams = Кількість команд у посиланні — «{ $value }», а в грі їх може бути від { $min } до { $max }.
