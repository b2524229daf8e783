review-title = Разбор
review-summary =
    { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    }. С идеальной памятью — в среднем { $par }; { $fortune ->
        [cost] невезение добавило { $luck }
        [saved] удача сэкономила { $luck }
       *[even] удача не повлияла
    }, а { $memory ->
        [perfect] память не подвела
        [slight] ошибки памяти добавили меньше 0,1
       *[cost] ошибки памяти добавили { $mistakes }
    }.
review-summary-hinted =
    { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    }. С идеальной памятью — в среднем { $par }; { $fortune ->
        [cost] невезение добавило { $luck }
        [saved] удача сэкономила { $luck }
       *[even] удача не повлияла
    }, { $memory ->
        [perfect] память не подвела
        [slight] ошибки памяти добавили меньше 0,1
       *[cost] ошибки памяти добавили { $mistakes }
    }, а подсказки стоили { $hints }.
review-par = Цель
review-luck = Удача
review-mistakes = Память
review-hints = Подсказки
review-hints-about =
    Это { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    } и { $hints ->
        [one] { $hints } подсказка
        [few] { $hints } подсказки
        [many] { $hints } подсказок
       *[other] { $hints } подсказки
    }. Подсказка добавляет к счёту один ход, но и кое-что сообщает, поэтому её цена — только разница.
review-costliest = Где можно сыграть лучше
review-no-mistakes = Каждый твой выбор был лучшим из возможных.
review-turn-cost =
    { $cost ->
        [0] Ход { $turn } стоил меньше 0,1
       *[other] Ход { $turn } стоил { $cost }
    }
mistake-forgot-partner =
    { $look ->
        [shape] Вторая карточка «{ $face }» попадалась тебе на { $turn }-м ходу.
        [twin] Вторая карточка «{ $face }» попадалась тебе на { $turn }-м ходу.
       *[text] Её пара, карточка «{ $face }», попадалась тебе на { $turn }-м ходу.
    }
mistake-ignored-hint =
    { $look ->
        [shape] Подсказка на { $turn }-м ходу отметила её пару: { $face }.
       *[text] Подсказка на { $turn }-м ходу отметила её пару: «{ $face }».
    }
mistake-seen-first =
    { $look ->
        [shape] Карточка «{ $face }» уже попадалась тебе там на { $turn }-м ходу.
       *[text] Карточка «{ $face }» уже попадалась тебе там на { $turn }-м ходу.
    } Новая карточка рассказала бы больше.
mistake-seen-second =
    { $look ->
        [shape] На { $turn }-м ходу тебе попалась там карточка «{ $face }»
       *[text] На { $turn }-м ходу тебе попалась там карточка «{ $face }»
    }, так что пары получиться не могло.
mistake-marked-second =
    { $look ->
        [shape] Подсказка на { $turn }-м ходу отметила там карточку «{ $face }»
       *[text] Подсказка на { $turn }-м ходу отметила там карточку «{ $face }»
    }, так что пары получиться не могло.
review-steps = Ход за ходом
review-step = Ход { $turn } из { $total }
review-step-heading = Ход { $turn } из { $total }.
review-step-field = Ход
review-previous = Предыдущий ход
review-next = Следующий ход
review-step-cards =
    { $look ->
        [shape] Сначала — { $first } (ряд { $firstRow }, столбец { $firstColumn }), потом — { $second } (ряд { $secondRow }, столбец { $secondColumn }).
       *[text] Сначала — «{ $first }» (ряд { $firstRow }, столбец { $firstColumn }), потом — «{ $second }» (ряд { $secondRow }, столбец { $secondColumn }).
    }
verdict-hinted = Ход с подсказкой.
verdict-best = Лучший ход.
verdict-lucky = Лучший ход, да ещё и повезло.
verdict-unlucky = Лучший ход, но не повезло.
review-step-projected = Прогноз счёта: { $projected }.
review-step-board = Поле на { $turn }-м ходу
review-projection = Как менялся прогноз счёта
review-projection-about = После каждого хода: твой счёт плюс ходы, которые ещё понадобились бы с идеальной памятью.
review-projection-label = График: прогноз счёта меняется от { $par } до { $score }.
review-projection-axis = Прогноз счёта
review-mistake-mark = Ошибка
review-spread = В сравнении с идеальной памятью
standing-usual =
    Даже с идеальной памятью в { $share } раскладов получается { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    } или больше.
standing-beyond =
    С идеальной памятью почти всегда нужно меньше { $turns ->
        [one] { $turns } хода
        [few] { $turns } ходов
        [many] { $turns } ходов
       *[other] { $turns } хода
    }.
standing-never =
    С идеальной памятью всегда нужно меньше { $turns ->
        [one] { $turns } хода
        [few] { $turns } ходов
        [many] { $turns } ходов
       *[other] { $turns } хода
    }.
review-closer = Чем меньше ошибок, тем ближе к цели.
standing-luckiest =
    Даже с идеальной памятью почти никогда не выходит лучше, чем у тебя: { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    }.
histogram-label = Столбчатая диаграмма: результаты в сравнении с идеальной памятью.
histogram-score = Счёт
histogram-share = Доля игр
histogram-yours = Ты
histogram-perfect = Идеальная память
histogram-range = { $min }–{ $max }
records-title = Рекорды
records-empty = Закончи игру, и она появится здесь.
records-about = Рекорды остаются на этом устройстве. Повторы, игры с подсказками и в прозрачном режиме помечаются и не влияют на рекорд, среднее и графики.
records-about-fewer = Рекорды остаются на этом устройстве. Повторы и игры с подсказками помечаются и не влияют на рекорд, среднее и графики.
records-board = Поле
records-missing-deck = Набор, которого нет на этом устройстве
records-games = Игры
records-best = Рекорд
records-average = Среднее
records-par = Цель
records-none = –
records-spread = Твои результаты
records-trend = Ходы, потерянные из-за ошибок памяти
records-trend-about = Твоё мастерство без учёта удачи. Чем меньше, тем лучше.
records-trend-label = График ходов, потерянных из-за ошибок памяти, от первой игры до последней.
records-trend-axis = Потеряно ходов
records-game = Игра
records-recent = Последние игры
records-date = Дата
records-result = Результат
records-marks = Пометки
records-opponents = Против робота
records-level = Уровень
records-won = Победы
records-tied = Ничьи
records-lost = Поражения
records-home-screen = Приложение хранит рекорды отдельно от браузера. Чтобы перенести их, выбери в браузере «Экспорт», а здесь — «Импорт».
records-export = Экспорт
records-import = Импорт
records-clear = Очистить
records-file = найди-пару-рекорды.json
records-imported = Добавлено игр: { $added }. Уже было здесь: { $repeated }.
records-not-stored = Хранилище браузера заблокировано, поэтому эти игры останутся только до закрытия страницы.
records-confirm-clear = Стереть все рекорды и серию игр дня? Это действие нельзя отменить. Чтобы осталась копия, сначала экспортируй их.
records-confirm-clear-no-daily = Стереть все рекорды? Это действие нельзя отменить. Чтобы осталась копия, сначала экспортируй их.
records-cleared = Рекорды стёрты.
