knowledge-known = 已学会
knowledge-learning = 学习中
knowledge-new = 未学
knowledge-due = 今天要复习 { $count } 对
words-title = 学习进度
words-learn = 学习
words-not-started = 还没开始
words-none-due = 今天不用复习
words-hardest-first = 最难的在前
words-status-known = 已学会
words-status-learning = 学习中
words-status-new = 未学
words-due-today = 今天复习
words-due-in =
    { $count ->
        [1] 明天复习
       *[other] { $count } 天后复习
    }
words-more = 显示更多（还有 { $count } 对）
words-afresh = 从头学起
words-confirm-afresh = 从头学习“{ $title }”？每一对都会变回未学。此操作无法撤销。
words-afresh-done = 每一对都已变回未学。
words-about-learn = 一轮只要几分钟，没有时间限制。没配上的会再出现，直到你学会。
words-round-under-way = 本轮进行中
words-imported = 已添加 { $count } 对卡片的学习进度。
words-cleared-too = 你的学习进度也会被清除。
