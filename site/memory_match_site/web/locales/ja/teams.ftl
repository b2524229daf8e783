mode-teams = チーム
new-game-about-teams = 2～6人か 2～6チーム。名前も じゆう。
teams-names = チームの名前
teams-name-field = { $team }の名前
teams-done = けってい
seat-team =
    { $number ->
        [1] まる組
        [2] ダイヤ組
        [3] さんかく組
        [4] しかく組
        [5] ほし組
       *[6] ハート組
    }
turn-of-team = { $name }のばんだよ。
winner-team = { $name }の かち！
teams-shared-win = { $names }が そろって ゆうしょう！
menu-full-screen = 画面いっぱいにする
menu-leave-full-screen = 元の画面にもどす
menu-numbered = カードに ばんごうをつける
board-number = { $number }ばんのカード
refusal-same-name = { $first }ばん目と { $second }ばん目の名前が、どちらも「{ $name }」だよ。どちらかを かえてね。
refusal-link-teams = このリンクのチーム数は「{ $value }」です。使えるのは{ $min }～{ $max }チームです。
