homework-known = { $known } sur { $pairs }
homework-title = Devoirs
homework-check = Quiz
homework-game = Jeu de mémoire
homework-who = Qui joue ?
homework-name = Écris ton prénom
homework-name-or-tap = Touche ton prénom, ou écris-le
homework-start = Commencer
homework-me = C’est moi
homework-another = Moi aussi, je m’appelle { $name }
homework-done = Fait
homework-leave = Quitter les devoirs
homework-opened = Devoirs, { $board }.
homework-not-me = Ce n’est pas moi
homework-back = Retour aux devoirs
homework-check-progress = Quiz : { $number } sur { $total }
homework-good-try = Bel effort !
homework-show = Montre ça à ton ou ta prof
homework-code = Ton résultat, en code QR
homework-next = Personne suivante
homework-try-again = Réessayer
homework-copy = Copier
homework-copied = Copié
homework-missed =
    { $count ->
        [one] { $count } paire à revoir
       *[other] { $count } paires à revoir
    }
homework-practise = M’entraîner
homework-practise-about = Les mêmes cartes, rien que pour toi
homework-results = Mes résultats
homework-attempt = Essai { $number }
homework-result-count =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
homework-remove = Retirer
homework-remove-named = Retirer { $name }
homework-remove-player = Retirer un prénom
homework-remove-player-question =
    { $count ->
        [0] Retirer { $name } de cet appareil ? Ses parties seront aussi effacées.
        [one] Retirer { $name } de cet appareil ? Ses parties et { $count } résultat seront aussi effacés.
       *[other] Retirer { $name } de cet appareil ? Ses parties et ses { $count } résultats seront aussi effacés.
    }
homework-remove-result-question = Retirer « { $name } » ? Tu ne pourras plus le montrer à ton ou ta prof.
homework-remove-task-question =
    { $count ->
        [0] Retirer « { $name } » de cet appareil ?
        [one] Retirer « { $name } » de cet appareil ? { $count } résultat sera aussi effacé.
       *[other] Retirer « { $name } » de cet appareil ? Ses { $count } résultats seront aussi effacés.
    }
