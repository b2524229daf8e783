review-title = Розбір
review-summary =
    { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходу
    }. З ідеальною пам’яттю — у середньому { $par }; { $fortune ->
        [cost] невезіння додало { $luck }
        [saved] удача заощадила { $luck }
       *[even] удача не вплинула
    }, а { $memory ->
        [perfect] пам’ять не підвела
        [slight] помилки пам’яті додали менше ніж 0,1
       *[cost] помилки пам’яті додали { $mistakes }
    }.
review-summary-hinted =
    { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходу
    }. З ідеальною пам’яттю — у середньому { $par }; { $fortune ->
        [cost] невезіння додало { $luck }
        [saved] удача заощадила { $luck }
       *[even] удача не вплинула
    }, { $memory ->
        [perfect] пам’ять не підвела
        [slight] помилки пам’яті додали менше ніж 0,1
       *[cost] помилки пам’яті додали { $mistakes }
    }, а підказки коштували { $hints }.
review-par = Ціль
review-luck = Удача
review-mistakes = Пам’ять
review-hints = Підказки
review-hints-about =
    Це { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходу
    } і { $hints ->
        [one] { $hints } підказка
        [few] { $hints } підказки
        [many] { $hints } підказок
       *[other] { $hints } підказки
    }. Підказка додає до рахунку один хід, але й дещо відкриває, тож її ціна — лише різниця.
review-costliest = Де можна зіграти краще
review-no-mistakes = Кожен твій вибір був найкращим із можливих.
review-turn-cost =
    { $cost ->
        [0] Хід { $turn } коштував менше ніж 0,1
       *[other] Хід { $turn } коштував { $cost }
    }
mistake-forgot-partner =
    { $look ->
        [shape] Другу картку «{ $face }» було видно на { $turn }-му ході.
        [twin] Другу картку «{ $face }» було видно на { $turn }-му ході.
       *[text] Її пару, картку «{ $face }», було видно на { $turn }-му ході.
    }
mistake-ignored-hint =
    { $look ->
        [shape] Підказка на { $turn }-му ході позначила її пару: { $face }.
       *[text] Підказка на { $turn }-му ході позначила її пару: «{ $face }».
    }
mistake-seen-first =
    { $look ->
        [shape] Картку «{ $face }» вже було видно там на { $turn }-му ході.
       *[text] Картку «{ $face }» вже було видно там на { $turn }-му ході.
    } Нова картка розповіла б більше.
mistake-seen-second =
    { $look ->
        [shape] На { $turn }-му ході там було видно картку «{ $face }»
       *[text] На { $turn }-му ході там було видно картку «{ $face }»
    }, тож пари вийти не могло.
mistake-marked-second =
    { $look ->
        [shape] Підказка на { $turn }-му ході позначила там картку «{ $face }»
       *[text] Підказка на { $turn }-му ході позначила там картку «{ $face }»
    }, тож пари вийти не могло.
review-steps = Хід за ходом
review-step = Хід { $turn } з { $total }
review-step-heading = Хід { $turn } з { $total }.
review-step-field = Хід
review-previous = Попередній хід
review-next = Наступний хід
review-step-cards =
    { $look ->
        [shape] Спершу — { $first } (ряд { $firstRow }, стовпець { $firstColumn }), потім — { $second } (ряд { $secondRow }, стовпець { $secondColumn }).
       *[text] Спершу — «{ $first }» (ряд { $firstRow }, стовпець { $firstColumn }), потім — «{ $second }» (ряд { $secondRow }, стовпець { $secondColumn }).
    }
verdict-hinted = Хід із підказкою.
verdict-best = Найкращий хід.
verdict-lucky = Найкращий хід, ще й пощастило.
verdict-unlucky = Найкращий хід, але не пощастило.
review-step-projected = Прогноз рахунку: { $projected }.
review-step-board = Поле на { $turn }-му ході
review-projection = Як змінювався прогноз рахунку
review-projection-about = Після кожного ходу: твій рахунок плюс ходи, які ще знадобилися б з ідеальною пам’яттю.
review-projection-label = Графік: прогноз рахунку змінюється від { $par } до { $score }.
review-projection-axis = Прогноз рахунку
review-mistake-mark = Помилка
review-spread = Порівняно з ідеальною пам’яттю
standing-usual =
    Навіть з ідеальною пам’яттю в { $share } розкладів виходить { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходу
    } або більше.
standing-beyond =
    З ідеальною пам’яттю майже завжди виходить менше ніж { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходу
    }.
standing-never =
    З ідеальною пам’яттю завжди виходить менше ніж { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходу
    }.
review-closer = Що менше помилок, то ближче до цілі.
standing-luckiest =
    Навіть з ідеальною пам’яттю майже ніколи не виходить краще, ніж у тебе: { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходу
    }.
histogram-label = Стовпчикова діаграма: результати порівняно з ідеальною пам’яттю.
histogram-score = Рахунок
histogram-share = Частка ігор
histogram-yours = Ти
histogram-perfect = Ідеальна пам’ять
histogram-range = { $min }–{ $max }
records-title = Рекорди
records-empty = Заверши гру, і вона з’явиться тут.
records-about = Рекорди залишаються на цьому пристрої. Повтори, ігри з підказками та в прозорому режимі мають позначку й не впливають на рекорд, середнє та графіки.
records-about-fewer = Рекорди залишаються на цьому пристрої. Повтори та ігри з підказками мають позначку й не впливають на рекорд, середнє та графіки.
records-board = Поле
records-missing-deck = Набір, якого немає на цьому пристрої
records-games = Ігри
records-best = Рекорд
records-average = Середнє
records-par = Ціль
records-none = –
records-spread = Твої результати
records-trend = Ходи, втрачені через помилки пам’яті
records-trend-about = Твоя майстерність без впливу удачі. Що менше, то краще.
records-trend-label = Графік ходів, втрачених через помилки пам’яті, від першої гри до останньої.
records-trend-axis = Втрачені ходи
records-game = Гра
records-recent = Останні ігри
records-date = Дата
records-result = Результат
records-marks = Примітки
records-opponents = Проти робота
records-level = Рівень
records-won = Перемоги
records-tied = Нічиї
records-lost = Поразки
records-home-screen = Застосунок зберігає рекорди окремо від браузера. Щоб перенести їх, вибери в браузері «Експорт», а тут — «Імпорт».
records-export = Експорт
records-import = Імпорт
records-clear = Очистити
records-file = знайди-пару-рекорди.json
records-imported = Додано ігор: { $added }. Уже було тут: { $repeated }.
records-not-stored = Сховище браузера заблоковано, тож ці ігри залишаться лише до закриття сторінки.
records-confirm-clear = Стерти всі рекорди й серію ігор дня? Цю дію не можна скасувати. Щоб мати копію, спершу експортуй їх.
records-confirm-clear-no-daily = Стерти всі рекорди? Цю дію не можна скасувати. Щоб мати копію, спершу експортуй їх.
records-cleared = Рекорди стерто.
