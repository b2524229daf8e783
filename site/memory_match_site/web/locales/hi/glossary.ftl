### Model-translated. Corrections are welcome: see docs/languages.md.
### Tone: everyday spoken Hindi with familiar loanwords and Western digits; a warm “आप”, which suits any age and gender.
### card: कार्ड
### pair, partner: जोड़ी, जोड़ीदार
### turn (two flips): चाल; whose turn it is: बारी
### miss: जोड़ी न बनना
### hint: हिंट
### deal: बाज़ी
### deck: गड्डी
### board, row, column: बोर्ड, लाइन, कॉलम
### par: लक्ष्य
### perfect recall: पक्की याददाश्त
### luck: किस्मत
### memory: याददाश्त
### slip: चूक
### replay: दोबारा
### review: रिव्यू
### records: रिकॉर्ड; recording: रिकॉर्डिंग
### daily puzzle, streak: रोज़ की पहेली, सिलसिला
### Solo, Gentle, Two players, Teams, See-through: अकेले, आराम से, दो खिलाड़ी, टीमें, आर-पार
### Learn: सीखें; round: राउंड
### known: याद; learning: सीखना जारी; due: दोहराने के लिए
### hand out: बाँटें
### mark (a grade): अंक
### task: कार्य
### word check: शब्द जाँच
### class book: कक्षा रजिस्टर
### hand in: जमा करना
### pupil: छात्र
