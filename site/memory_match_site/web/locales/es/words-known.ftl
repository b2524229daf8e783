knowledge-known = Sabidas
knowledge-learning = Aprendiendo
knowledge-new = Nuevas
knowledge-due = { $count } para hoy
words-title = Lo que sabes
words-learn = Aprender
words-not-started = Sin empezar
words-none-due = Nada para hoy
words-hardest-first = Las más difíciles primero
words-status-known = Sabida
words-status-learning = Aprendiendo
words-status-new = Nueva
words-due-today = Para hoy
words-due-in =
    { $count ->
        [1] Vuelve mañana
        [one] Vuelve en { $count } día
       *[other] Vuelve en { $count } días
    }
words-more =
    { $count ->
        [one] Ver más (queda { $count })
       *[other] Ver más (quedan { $count })
    }
words-afresh = Empezar de cero
words-confirm-afresh = ¿Empezar «{ $title }» de cero? Todas las parejas volverán a contar como nuevas. No se puede deshacer.
words-afresh-done = Todas las parejas vuelven a ser nuevas.
words-about-learn = Una ronda dura unos minutos, sin límite de tiempo. Las parejas que falles vuelven hasta que las sepas.
words-round-under-way = Ronda en curso
words-imported =
    { $count ->
        [one] Se añadió tu progreso de { $count } pareja en Aprender.
       *[other] Se añadió tu progreso de { $count } parejas en Aprender.
    }
words-cleared-too = También se borrará tu progreso en Aprender.
