homework-known = { $pairs } 对中会 { $known } 对
homework-title = 作业
homework-check = 小测
homework-game = 记忆翻牌游戏
homework-who = 谁来玩？
homework-name = 输入你的名字
homework-name-or-tap = 点你的名字，或者输入名字
homework-start = 开始
homework-me = 就是我
homework-another = 我是另一个 { $name }
homework-done = 已完成
homework-leave = 退出作业
homework-opened = 作业，{ $board }。
homework-not-me = 不是我
homework-back = 回到作业
homework-check-progress = 小测：{ $number }/{ $total }
homework-good-try = 继续加油！
homework-show = 把这个给老师看
homework-code = 你的成绩二维码
homework-next = 下一位同学
homework-try-again = 再试一次
homework-copy = 复制
homework-copied = 已复制
homework-missed = 有 { $count } 对要再看一看
homework-practise = 练一练
homework-practise-about = 同样的卡片，自己练习
homework-results = 我的成绩
homework-attempt = 第 { $number } 次
homework-result-count = { $count } 份成绩
homework-remove = 删除
homework-remove-named = 删除 { $name }
homework-remove-player = 删除名字
homework-remove-player-question =
    { $count ->
        [0] 从本设备删除 { $name }？这位同学的游戏也会删除。
       *[other] 从本设备删除 { $name }？这位同学的游戏和 { $count } 份成绩也会删除。
    }
homework-remove-result-question = 删除“{ $name }”？删除后就不能给老师看了。
homework-remove-task-question =
    { $count ->
        [0] 从本设备删除“{ $name }”？
       *[other] 从本设备删除“{ $name }”？它的 { $count } 份成绩也会删除。
    }
