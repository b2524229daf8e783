### Model-translated. Corrections are welcome: see docs/languages.md.
### Tone: play screens are friendly, in kana and easy kanji, with spaces between phrases where kana runs on; teachers' and technical screens are ordinary です・ます.
### card: カード; to turn one: めくる
### pair: ペア; partner: もう1まい
### turn: ターン; whose go it is: ばん
### miss: はずれ
### hint: ヒント
### deal: ならび
### deck: カードセット (セット)
### board: ボード; row, column: 上から, 左から
### par: めやす
### perfect recall: きおく名人 (a player who never forgets)
### luck: 運 (in kana it reads as "yeah"); memory: きおく
### slip: うっかり
### replay: やりなおし
### review: ふりかえり
### records: きろく
### daily puzzle: 毎日のパズル (today's: 今日のパズル); streak: れんぞく
### modes: ひとりで, のんびり, ふたりで, チーム, すけて見える, コンピューター
### seats, which are narrow: 1P, 2P, CPU
### Learn: おぼえる; round: ラウンド
### known: おぼえた; learning: れんしゅう中; due: ふくしゅう
### hand out: 配る
### mark (a grade): 点数
### task: 課題 (to children: しゅくだい)
### word check: ことばチェック
### class book: クラス記録簿 (記録簿)
### hand in: 提出
### pupil: 児童
