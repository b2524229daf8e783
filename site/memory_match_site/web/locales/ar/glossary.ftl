### Model-translated. Corrections are welcome: see docs/languages.md.
### Tone: simple, warm Modern Standard Arabic with Western digits. Verbal nouns, “let’s” and unvowelled past forms keep the player ungendered.
### card: بطاقة
### pair: زوج (a card’s partner: شبيهة)
### turn: دور
### miss: عدم التطابق
### hint: تلميح
### deal: توزيعة
### deck: مجموعة
### board: لوحة
### game (one play): جولة
### par: الهدف
### perfect recall: الذاكرة المثالية
### luck: الحظ
### memory: الذاكرة
### slip: هفوة
### replay: إعادة
### review: مراجعة
### records: السجل
### daily puzzle: لغز اليوم
### streak: سلسلة
### solo, gentle, two players, see-through, teams, computer: فردي، هادئ، لاعبان، شفاف، فرق، الحاسوب
### Learn: تعلّم; round: جولة
### known: معروف; learning: قيد التعلّم; due: للتكرار
### hand out: توزيع للطلاب
### mark: الدرجة
### task: مهمة; to set one: تعيين
### word check: اختبار كلمات
### class book: سجل الصف
### hand in: تسليم
### pupil: طالب
