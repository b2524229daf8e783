knowledge-known = おぼえた
knowledge-learning = れんしゅう中
knowledge-new = まだ
knowledge-due = 今日のふくしゅう { $count }ペア
words-title = おぼえぐあい
words-learn = おぼえる
words-not-started = まだ はじめていないよ
words-none-due = 今日のふくしゅうは なし
words-hardest-first = むずかしい じゅん
words-status-known = おぼえた
words-status-learning = れんしゅう中
words-status-new = まだ
words-due-today = 今日 ふくしゅう
words-due-in =
    { $count ->
        [1] つぎは あした
       *[other] つぎは { $count }日後
    }
words-more = もっと見る（のこり{ $count }）
words-afresh = はじめから
words-confirm-afresh = 「{ $title }」を はじめから おぼえなおす？すべてのペアが「まだ」に もどるよ。とりけしは できないよ。
words-afresh-done = すべてのペアが「まだ」に もどったよ。
words-about-learn = 1ラウンドは 数分。時間は 気にしなくて いいよ。はずれたペアは、おぼえるまで また出てくるよ。
words-round-under-way = ラウンドの とちゅう
words-imported = 「おぼえる」のきろくを{ $count }ペア分、追加しました。
words-cleared-too = 「おぼえる」のきろくも消えます。
