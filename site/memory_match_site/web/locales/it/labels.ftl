labels-word = parola, parole, termine, termini, vocabolo, vocaboli, espressione
labels-meaning = definizione, significato, traduzione
labels-picture = immagine, immagini, foto, file
labels-side = fronte, domanda, domande, risposta, risposte, carta, testo, nome
labels-other = retro, lato, colonna, lingua, paese, capitale, data, soluzione, descrizione, sinonimo, contrario
labels-aside = n°, numero, unità, lezione, capitolo, settimana, livello, argomento, categoria, tipo, nota, note, commento, esempio, genere, plurale, pronuncia, audio, suono
labels-languages = mandarino=zh
