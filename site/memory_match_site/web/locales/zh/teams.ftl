mode-teams = 分队
new-game-about-teams = 二到六人或二到六队，可以起名字。
teams-names = 队名
teams-name-field = { $team }的名字
teams-done = 完成
seat-team =
    { $number ->
        [1] 圆圈队
        [2] 菱形队
        [3] 三角队
        [4] 方块队
        [5] 星星队
       *[6] 爱心队
    }
turn-of-team = 轮到{ $name }啦。
winner-team = { $name }赢啦！
teams-shared-win = { $names }并列第一！
menu-full-screen = 全屏
menu-leave-full-screen = 退出全屏
menu-numbered = 给卡片编号
board-number = { $number } 号卡片
refusal-same-name = 第 { $first } 个和第 { $second } 个名字都是“{ $name }”。请改掉一个。
refusal-link-teams = 链接要求“{ $value }”个队，但一局只能有 { $min } 到 { $max } 个队。
