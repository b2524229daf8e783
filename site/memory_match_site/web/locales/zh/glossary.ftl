### Model-translated. Corrections are welcome: see docs/languages.md.
### Tone: warm and short, with 你; full-width punctuation, and spaces around numbers.
### card: 卡片 (牌 in 翻牌, to turn one)
### pair: 对; to match: 配对
### turn: 回合
### miss: 没配上
### hint: 提示
### deal: 牌局
### deck: 卡组
### board: 牌阵
### par: 目标
### perfect recall: 完美记忆
### luck: 运气; memory: 记忆
### slip: 失误
### replay: 重玩
### review: 回顾
### records: 记录
### daily puzzle: 每日一局; streak: 连续天数
### modes: 单人, 轻松, 双人, 分队, 透视, 电脑
### Learn: 学习; round: 轮
### known: 已学会; learning: 学习中; due: 复习
### hand out: 分发
### mark (a grade): 评分
### task: 任务
### word check: 词语小测
### class book: 班级记分册 (记分册)
### hand in: 交
### pupil: 学生 (to children: 同学)
