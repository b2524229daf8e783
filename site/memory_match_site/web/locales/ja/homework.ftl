homework-known = { $pairs }ペア中 { $known }ペア
homework-title = しゅくだい
homework-check = チェック
homework-game = えあわせ
homework-who = だれが あそぶ？
homework-name = 名前を 入れてね
homework-name-or-tap = 名前を タップするか、入れてね
homework-start = はじめる
homework-me = じぶんだよ
homework-another = べつの { $name }だよ
homework-done = おわった
homework-leave = しゅくだいを やめる
homework-opened = しゅくだい、{ $board }。
homework-not-me = ちがう人だよ
homework-back = しゅくだいに もどる
homework-check-progress = チェック：{ $number }/{ $total }
homework-good-try = がんばったね！
homework-show = 先生に 見せてね
homework-code = けっかの QRコード
homework-next = つぎの人
homework-try-again = もういちど
homework-copy = コピー
homework-copied = コピーしたよ
homework-missed = もういちど 見る { $count }ペア
homework-practise = れんしゅう
homework-practise-about = 同じカードで、じぶんだけの れんしゅう
homework-results = じぶんの けっか
homework-attempt = { $number }回目
homework-result-count = けっか { $count }こ
homework-remove = けす
homework-remove-named = { $name }を けす
homework-remove-player = 名前を けす
homework-remove-player-question =
    { $count ->
        [0] { $name }さんを このたんまつから けす？ゲームも きえるよ。
       *[other] { $name }さんを このたんまつから けす？ゲームと けっか{ $count }こも きえるよ。
    }
homework-remove-result-question = 「{ $name }」を けす？先生に 見せられなくなるよ。
homework-remove-task-question =
    { $count ->
        [0] 「{ $name }」を このたんまつから けす？
       *[other] 「{ $name }」を このたんまつから けす？けっか{ $count }こも きえるよ。
    }
