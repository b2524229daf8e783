review-title = 回顾
review-summary =
    用了 { $turns } 回合。完美记忆平均要 { $par } 回合；{ $fortune ->
        [cost] 运气让你多用了 { $luck } 回合
        [saved] 运气帮你省了 { $luck } 回合
       *[even] 运气不好不坏
    }，{ $memory ->
        [perfect] 记忆没有任何失误
        [slight] 记忆失误让你多用了不到 0.1 回合
       *[cost] 记忆失误让你多用了 { $mistakes } 回合
    }。
review-summary-hinted =
    用了 { $turns } 回合。完美记忆平均要 { $par } 回合；{ $fortune ->
        [cost] 运气让你多用了 { $luck } 回合
        [saved] 运气帮你省了 { $luck } 回合
       *[even] 运气不好不坏
    }，{ $memory ->
        [perfect] 记忆没有任何失误
        [slight] 记忆失误让你多用了不到 0.1 回合
       *[cost] 记忆失误让你多用了 { $mistakes } 回合
    }，提示花了 { $hints } 回合。
review-par = 目标
review-luck = 运气
review-mistakes = 记忆
review-hints = 提示
review-hints-about = 也就是 { $turns } 回合加 { $hints } 次提示。每次提示算一回合，但也告诉了你一些信息，所以只把差额算作代价。
review-costliest = 下次可以进步的地方
review-no-mistakes = 你选的每一张，都是最好的选择。
review-turn-cost =
    { $cost ->
        [0] 第 { $turn } 回合：损失不到 0.1 回合
       *[other] 第 { $turn } 回合：损失 { $cost } 回合
    }
mistake-forgot-partner =
    { $look ->
        [shape] 你在第 { $turn } 回合见过另一张{ $face }卡片。
        [twin] 你在第 { $turn } 回合见过另一张“{ $face }”。
       *[text] 你在第 { $turn } 回合见过和它配对的“{ $face }”。
    }
mistake-ignored-hint =
    第 { $turn } 回合的提示标出了和它配对的{ $look ->
        [shape] { $face }
       *[text] “{ $face }”
    }。
mistake-seen-first =
    你在第 { $turn } 回合已经见过那里的{ $look ->
        [shape] { $face }
       *[text] “{ $face }”
    }。翻一张没见过的，能知道得更多。
mistake-seen-second =
    你在第 { $turn } 回合见过那里是{ $look ->
        [shape] { $face }
       *[text] “{ $face }”
    }，所以是配不上的。
mistake-marked-second =
    第 { $turn } 回合的提示标出那里是{ $look ->
        [shape] { $face }
       *[text] “{ $face }”
    }，所以是配不上的。
review-steps = 逐回合查看
review-step = 第 { $turn } 回合，共 { $total } 回合
review-step-heading = 第 { $turn } 回合，共 { $total } 回合。
review-step-field = 回合
review-previous = 上一回合
review-next = 下一回合
review-step-cards =
    { $look ->
        [shape] 你先翻开了{ $first }（第 { $firstRow } 行第 { $firstColumn } 列），又翻开了{ $second }（第 { $secondRow } 行第 { $secondColumn } 列）。
       *[text] 你先翻开了“{ $first }”（第 { $firstRow } 行第 { $firstColumn } 列），又翻开了“{ $second }”（第 { $secondRow } 行第 { $secondColumn } 列）。
    }
verdict-hinted = 你用了提示。
verdict-best = 最佳选择。
verdict-lucky = 最佳选择，运气也好。
verdict-unlucky = 最佳选择，可惜运气不好。
review-step-projected = 预计成绩 { $projected } 回合。
review-step-board = 第 { $turn } 回合的牌阵
review-projection = 预计成绩的变化
review-projection-about = 每回合结束后：目前的成绩，加上完美记忆还需要的回合数。
review-projection-label = 折线图：预计成绩从 { $par } 变为 { $score }。
review-projection-axis = 预计成绩
review-mistake-mark = 失误
review-spread = 和完美记忆比一比
standing-usual = 在 { $share } 的牌局里，完美记忆也至少要 { $turns } 回合。
standing-beyond = 完美记忆用的回合数几乎总是少于 { $turns }。
standing-never = 完美记忆用的回合数总是少于 { $turns }。
review-closer = 每少一次失误，就更近一步。
standing-luckiest = 连完美记忆也很难胜过你的 { $turns } 回合。
histogram-label = 柱状图：你的成绩与完美记忆的对比。
histogram-score = 成绩
histogram-share = 局数占比
histogram-yours = 你
histogram-perfect = 完美记忆
histogram-range = { $min }–{ $max }
records-title = 记录
records-empty = 玩完一局，就会显示在这里。
records-about = 记录只保存在本设备上。重玩、用过提示和透视模式的游戏会被标注，不计入最佳、平均和图表。
records-about-fewer = 记录只保存在本设备上。重玩和用过提示的游戏会被标注，不计入最佳、平均和图表。
records-board = 牌阵
records-missing-deck = 不在本设备上的卡组
records-games = 局数
records-best = 最佳
records-average = 平均
records-par = 目标
records-none = –
records-spread = 你的成绩
records-trend = 因记忆失误多用的回合
records-trend-about = 这是排除运气后的实力，越低越好。
records-trend-label = 折线图：从第一局到最近一局，因记忆失误多用的回合。
records-trend-axis = 多用的回合
records-game = 局
records-recent = 最近的游戏
records-date = 日期
records-result = 结果
records-marks = 备注
records-opponents = 对战电脑
records-level = 难度
records-won = 胜
records-tied = 平
records-lost = 负
records-home-screen = 本应用和浏览器的记录是分开保存的。要搬过来，请先在浏览器里选“导出”，再在这里选“导入”。
records-export = 导出
records-import = 导入
records-clear = 清空
records-file = 记忆翻牌-记录.json
records-imported = 已添加 { $added } 局。另有 { $repeated } 局已存在。
records-not-stored = 浏览器存储被禁用，这些游戏只保留到页面关闭。
records-confirm-clear = 清空所有记录和连续天数？此操作无法撤销。想留备份，请先导出。
records-confirm-clear-no-daily = 清空所有记录？此操作无法撤销。想留备份，请先导出。
records-cleared = 记录已清空。
