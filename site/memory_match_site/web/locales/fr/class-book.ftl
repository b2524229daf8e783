class-reading = Lecture des résultats
class-none = Aucun résultat trouvé dans ce texte.
class-caution = Un résultat montre qu’une partie a été jouée dans les règles. Il ne prouve ni qui l’a jouée, ni qu’elle l’a été sans aide.
class-name = Nom
class-no-name = Sans nom
class-stars = Étoiles
class-notes = Remarques
class-deck = Paquet
class-replay = Avait déjà vu cette donne
refusal-class-deck-missing = Le paquet n’est pas sur cet appareil. Importez son fichier, ou collez les résultats là où vous l’avez créé.
refusal-class-too-long =
    Ce texte est trop long. Collez au plus { $max ->
        [one] { $max } caractère
        [many] { $max } de caractères
       *[other] { $max } caractères
    } à la fois.
refusal-class-too-many =
    Il y en a trop. Collez au plus { $max ->
        [one] { $max } résultat
       *[other] { $max } résultats
    } à la fois.
