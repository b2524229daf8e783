### The labels that people write above the columns of a word list, by their role. Nobody is shown
### these. Do not translate them one by one: list those that are usual in your language, with commas
### between them. Case and accents do not matter.

# What is being learnt.
labels-word = word, words, term, terms, vocabulary, vocab, phrase, phrases, headword, keyword, expression, kanji, hanzi
# What it means.
labels-meaning = definition, definitions, meaning, meanings, translation, translations
# A column of pictures.
labels-picture = picture, pictures, image, images, photo, photos, file, filename
# Other names for a side of the cards, which also count over a list of one column.
labels-side = front, question, questions, answer, answers, card, cards, text, name, names
# Names for a side that count only beside another label, because alone each is likely to be a card.
labels-other = back, prompt, response, clue, side, column, pair, match, caption, description, label, source, target, foreign, native, language, problem, solution, country, capital, symbol, element, date, year, event, synonym, opposite
# The columns that a list keeps beside its cards.
labels-aside = #, id, no, nr, number, index, rank, unit, lesson, chapter, week, level, topic, category, type, tag, tags, note, notes, comment, comments, example, examples, sentence, pos, part of speech, gender, plural, reading, pronunciation, pinyin, romaji, kana, ipa, audio, sound
# Names of languages that CLDR lacks, each with its BCP 47 tag. Give at least one.
labels-languages = Bengali=bn, Farsi=fa, Gaelic=gd, Mandarin=zh, Cantonese=yue, Slovene=sl, Tagalog=tl, Filipino=tl, Latin=la, Latina=la
