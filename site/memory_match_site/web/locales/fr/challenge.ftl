challenge-to-beat =
    Score à battre : { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }
challenge-to-beat-named =
    À battre : { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    } ({ $name })
challenge-table = Les deux parties, en coups
challenge-you = Toi
challenge-friend = Adversaire
challenge-turns = Coups
challenge-hints = Indices
challenge-tie = Égalité !
challenge-won =
    Tu gagnes avec { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    } d’avance !
challenge-lost =
    { $turns ->
        [one] À { $turns } coup près
       *[other] { $turns } coups de retard
    }
challenge-sign = Ajouter ton nom
challenge-signed = Signé : { $name }
challenge-sign-title = De la part de qui ?
challenge-sign-about = Ajoute ton nom, pour que ton prof ou tes amis sachent à qui est ce résultat.
challenge-sign-field = Ton nom
challenge-send = Envoyer
challenge-code = Code du résultat :
