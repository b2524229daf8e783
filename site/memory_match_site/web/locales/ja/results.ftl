review-title = ふりかえり
review-summary =
    { $turns }ターンでクリア。きおく名人は へいきん{ $par }ターンだよ。{ $fortune ->
        [cost] 運がわるくて { $luck }ターン ふえたよ
        [saved] 運がよくて { $luck }ターン へったよ
       *[even] 運は ふつうだったよ
    }。{ $memory ->
        [perfect] うっかりは なかったよ
        [slight] うっかりで ふえたのは 0.1ターンより少ないよ
       *[cost] うっかりで { $mistakes }ターン ふえたよ
    }。
review-summary-hinted =
    { $turns }ターンでクリア。きおく名人は へいきん{ $par }ターンだよ。{ $fortune ->
        [cost] 運がわるくて { $luck }ターン ふえたよ
        [saved] 運がよくて { $luck }ターン へったよ
       *[even] 運は ふつうだったよ
    }。{ $memory ->
        [perfect] うっかりは なかったよ
        [slight] うっかりで ふえたのは 0.1ターンより少ないよ
       *[cost] うっかりで { $mistakes }ターン ふえたよ
    }。ヒントの分は { $hints }ターンだよ。
review-par = めやす
review-luck = 運
review-mistakes = きおく
review-hints = ヒント
review-hints-about = うちわけは { $turns }ターンと ヒント{ $hints }回。ヒントで スコアは1ふえるけれど、わかることもあるから、さしひきした分だけを 数えるよ。
review-costliest = つぎは ここに 気をつけよう
review-no-mistakes = えらんだカードは ぜんぶ ベストだったよ。
review-turn-cost =
    { $cost ->
        [0] { $turn }ターン目のロスは 0.1より少ない
       *[other] { $turn }ターン目のロスは { $cost }
    }
mistake-forgot-partner =
    { $look ->
        [shape] もう1まいの「{ $face }」は { $turn }ターン目に 見ていたよ。
        [twin] もう1まいの「{ $face }」は { $turn }ターン目に 見ていたよ。
       *[text] ペアになる「{ $face }」は { $turn }ターン目に 見ていたよ。
    }
mistake-ignored-hint =
    { $turn }ターン目のヒントで、{ $look ->
        [shape] もう1まいの
       *[text] ペアになる
    }「{ $face }」に しるしがついていたよ。
mistake-seen-first =
    そこの{ $look ->
        [shape] 「{ $face }」の絵
       *[text] 「{ $face }」
    }は { $turn }ターン目に もう見ていたよ。新しいカードなら、手がかりが ふえたね。
mistake-seen-second =
    そこが{ $look ->
        [shape] 「{ $face }」の絵
       *[text] 「{ $face }」
    }なのは { $turn }ターン目に 見ていたから、そろわないカードだったよ。
mistake-marked-second =
    そこが{ $look ->
        [shape] 「{ $face }」の絵
       *[text] 「{ $face }」
    }なのは { $turn }ターン目のヒントで わかっていたから、そろわないカードだったよ。
review-steps = 1ターンずつ見る
review-step = { $turn }/{ $total }ターン目
review-step-heading = { $total }ターンのうち{ $turn }ターン目。
review-step-field = ターン
review-previous = 前のターン
review-next = つぎのターン
review-step-cards =
    { $look ->
        [shape] 「{ $first }」の絵（上から{ $firstRow }、左から{ $firstColumn }）のつぎに、「{ $second }」の絵（上から{ $secondRow }、左から{ $secondColumn }）を めくったよ。
       *[text] 「{ $first }」（上から{ $firstRow }、左から{ $firstColumn }）のつぎに、「{ $second }」（上から{ $secondRow }、左から{ $secondColumn }）を めくったよ。
    }
verdict-hinted = ヒントを つかったよ。
verdict-best = ベストの手。
verdict-lucky = ベストの手。運も よかったね。
verdict-unlucky = ベストの手。でも 運が なかったね。
review-step-projected = よそうスコアは { $projected }。
review-step-board = { $turn }ターン目のボード
review-projection = よそうスコアの うごき
review-projection-about = そのターンまでのスコアに、きおく名人なら あと何ターンかかるかを たした数だよ。
review-projection-label = おれ線グラフ：よそうスコアは { $par }から{ $score }になったよ。
review-projection-axis = よそうスコア
review-mistake-mark = うっかり
review-spread = きおく名人と くらべると
standing-usual = きおく名人でも、{ $share }のならびで { $turns }ターンか それより多く かかるよ。
standing-beyond = きおく名人なら、ほとんどいつも { $turns }ターンより 少ないよ。
standing-never = きおく名人なら、いつも { $turns }ターンより 少ないよ。
review-closer = うっかりを へらすたびに 近づけるよ。
standing-luckiest = きおく名人でも、あなたの{ $turns }ターンには めったに かてないよ。
histogram-label = スコアを きおく名人と くらべた ぼうグラフ。
histogram-score = スコア
histogram-share = ゲームのわりあい
histogram-yours = あなた
histogram-perfect = きおく名人
histogram-range = { $min }～{ $max }
records-title = きろく
records-empty = ゲームをクリアすると、ここに出るよ。
records-about = きろくは このきかいの中だけに のこるよ。やりなおし、ヒントあり、「すけて見える」のゲームには しるしがついて、ベスト・へいきん・グラフには 入らないよ。
records-about-fewer = きろくは このきかいの中だけに のこるよ。やりなおしと ヒントありのゲームには しるしがついて、ベスト・へいきん・グラフには 入らないよ。
records-board = ボード
records-missing-deck = このきかいに ないセット
records-games = 回数
records-best = ベスト
records-average = へいきん
records-par = めやす
records-none = –
records-spread = あなたのスコア
records-trend = うっかりで ふえたターン
records-trend-about = 運を のぞいた 自分の力だよ。少ないほど いいよ。
records-trend-label = さいしょのゲームから 今までの、うっかりで ふえたターンの おれ線グラフ。
records-trend-axis = ふえたターン
records-game = ゲーム
records-recent = さいきんのゲーム
records-date = 日づけ
records-result = けっか
records-marks = メモ
records-opponents = コンピューターとの しょうぶ
records-level = つよさ
records-won = かち
records-tied = ひきわけ
records-lost = まけ
records-home-screen = このアプリの記録は、ブラウザーとは別に保存されます。移すには、ブラウザーで「書き出す」を選び、ここで「読み込む」を選んでください。
records-export = 書き出す
records-import = 読み込む
records-clear = けす
records-file = えあわせ-きろく.json
records-imported = { $added }件のゲームを追加しました。{ $repeated }件はすでにありました。
records-not-stored = ブラウザーの保存機能がブロックされているため、これらのゲームはページを閉じると消えます。
records-confirm-clear = きろくと れんぞく日数を ぜんぶ けしますか？元には もどせません。のこしたいときは、さきに書き出してください。
records-confirm-clear-no-daily = きろくを ぜんぶ けしますか？元には もどせません。のこしたいときは、さきに書き出してください。
records-cleared = きろくを けしました。
