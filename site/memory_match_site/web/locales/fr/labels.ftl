labels-word = mot, mots, terme, termes, vocabulaire, expression
labels-meaning = définition, définitions, sens, signification, traduction, traductions
labels-picture = image, images, photo, fichier
labels-side = recto, question, questions, réponse, réponses, carte, texte, nom
labels-other = verso, face, colonne, langue, pays, capitale, date, solution, description, synonyme, contraire
labels-aside = n°, nº, numéro, unité, leçon, chapitre, semaine, niveau, thème, catégorie, type, nature, note, notes, remarque, commentaire, exemple, genre, pluriel, prononciation, audio, son
labels-languages = mandarin=zh
