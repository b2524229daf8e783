class-menu = Carnet de notes
class-menu-about = Scannez les résultats des élèves et voyez ce qu’ils savent
class-reading = Lecture des résultats
class-none = Aucun résultat trouvé dans ce texte.
class-read =
    { $count ->
        [one] { $count } résultat ajouté.
       *[other] { $count } résultats ajoutés.
    }
class-repeats =
    { $count ->
        [one] { $count } était déjà dans le carnet de notes.
       *[other] { $count } étaient déjà dans le carnet de notes.
    }
class-read-elsewhere = Certains sont allés dans la classe de l’élève : { $names }.
class-unread =
    { $count ->
        [one] { $count } n’a pas pu être lu.
       *[other] { $count } n’ont pas pu être lus.
    }
class-pupil-knows = en connaît { $part } sur { $whole }
class-pupil-tries = Résultats
class-pupil-nothing = Aucun exercice rendu pour l’instant.
class-known = Acquis
class-not-known = Non acquis
class-attempt = Essai { $number }
class-sent-as = Envoyé sous le nom { $name }
class-result-delete = Supprimer le résultat de { $task }, { $score }
class-result-deleted = Résultat supprimé.
class-pupil-rename = Renommer
class-merge = Fusionner avec un autre élève
class-merge-how = Qui est la même personne que { $name } ? Tous les résultats iront sous le nom que vous choisirez.
class-merged = Fusion de « { $name } » avec « { $other } » effectuée.
class-split = Séparer en deux élèves
class-split-which = Quels résultats sont ceux d’un autre élève ?
class-split-name = Nom de cet élève
class-split-none = Choisissez au moins un résultat.
class-split-done = Résultats déplacés vers « { $name } ».
class-pupil-delete = Supprimer cet élève
class-words-title = Ce que sait la classe
class-caution = Un résultat montre qu’une partie a été jouée dans les règles. Il ne prouve ni qui l’a jouée, ni qu’elle l’a été sans aide.
class-add-pupils = Ajouter des élèves
class-register = Collez ou saisissez votre liste d’élèves, un nom par ligne
class-pupils-added = La liste est dans le carnet de notes.
class-add = Ajouter une classe
class-added = Classe ajoutée.
class-rename = Renommer cette classe
class-renamed = Nom modifié.
class-name-save = Enregistrer
class-delete = Supprimer cette classe
class-delete-question = Supprimer « { $name } », avec ses élèves, ses exercices et ses résultats ?
class-deleted = Suppression de « { $name } » effectuée.
class-undone = Action annulée.
class-scan-title = Scanner les résultats
class-scan-how = Présentez le code de chaque élève à la caméra.
class-scan-private = L’image reste sur cet appareil.
class-camera = Caméra
class-camera-starting = En attente de la caméra…
class-camera-none = Aucune caméra trouvée. Branchez-en une, ou collez les résultats.
class-camera-refused = La caméra est bloquée. Autorisez-la pour cette page dans les réglages du navigateur, ou collez les résultats.
class-camera-insecure = Les navigateurs n’autorisent la caméra qu’à une adresse https. Ouvrez le jeu à une telle adresse, ou collez les résultats.
class-camera-failed = La caméra ne fonctionne pas. Fermez les autres programmes qui l’utilisent, ou collez les résultats.
class-camera-retry = Réessayer
class-taken = Rendu
class-taken-before = Déjà dans le carnet de notes
class-taken-elsewhere = Dans la classe « { $name } »
class-scanned = Résultat ajouté pour { $name }.
class-not-kept = Le stockage de ce navigateur est bloqué : le carnet de notes sera perdu à la fermeture de la page. Enregistrez-le d’abord en CSV.
class-in = Rendus ({ $number })
class-to-come = En attente ({ $number })
class-paste-title = Coller les résultats
class-paste-field = Les codes ou messages de vos élèves
class-paste-how = Vous pouvez coller toute une discussion ou un e-mail. Seuls les résultats sont gardés, et rien n’est envoyé.
class-paste-add = Ajouter au carnet de notes
class-name = Nom
class-no-name = Sans nom
class-scan = Scanner
class-paste = Coller
class-words = Mots
class-empty = Rien n’a encore été rendu
class-step-set = Donnez un exercice et montrez son code à la classe.
class-step-do = Chaque élève fait l’exercice et reçoit un code avec son résultat.
class-step-scan = Appuyez sur Scanner, et demandez-leur de le montrer à la caméra.
class-set-task = Donner un exercice
class-handed-in = Rendus : { $part } sur { $whole }
class-not-yet = pas encore
class-tries =
    { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
class-key-tries = Plusieurs essais : le dernier est affiché
class-stars = Étoiles
class-notes = Remarques
class-first-card = Première carte
class-second-card = Deuxième carte
class-known-by = Élèves qui le connaissent
class-asked = Élèves interrogés
class-not-known-by = Non acquis par
refusal-class-no-moves = C’est un lien vers une partie, sans résultat. C’est peut-être celui que vous avez distribué, ou il a été coupé.
refusal-class-task-link = C’est le code qui ouvre l’exercice. Celui de l’élève s’affiche une fois l’exercice terminé.
refusal-class-not-result = Ce code n’est pas un résultat. Il contient « { $text } ».
refusal-result-newer = Ce résultat vient d’une version plus récente du jeu. Rechargez la page pour mettre le jeu à jour, puis réessayez.
refusal-class-missing = Cette classe n’est plus dans le carnet de notes.
refusal-pupil-missing = Cet élève n’est plus dans le carnet de notes.
refusal-class-too-large = Il y a trop de noms à la fois. Le maximum est de { $max }.
refusal-words-no-board = Ces mots ne peuvent pas servir ici à un jeu de mémoire.
refusal-class-damaged = Une partie du résultat manque ou a été modifiée. Redemandez-le.
class-deck = Paquet
class-words-order = Les moins connus d’abord
class-words-none = Les mots s’affichent ici dès qu’un quiz de mots a été rendu.
class-words-all-known = Tous les élèves interrogés connaissent tous ces mots.
class-know-it =
    { $count ->
        [one] { $count } sur { $whole } le connaît
       *[other] { $count } sur { $whole } le connaissent
    }
class-not-known-names = Pas encore : { $names }
class-practise =
    { $count ->
        [one] Travailler le mot le moins connu :
       *[other] Travailler les { $count } mots les moins connus :
    }
class-set-next = Donner comme prochain exercice
class-project = Jouer sur grand écran
class-task-show = Afficher son code
class-task-delete = Supprimer cet exercice
class-save = Enregistrer le carnet en CSV
class-save-words = Enregistrer les mots en CSV
class-file = carnet-de-notes.csv
class-words-file = mots-classe.csv
class-column-known = { $task } : mots acquis, sur { $number }
class-column = { $task } : { $figure }
class-replay = Avait déjà vu cette donne
class-copied = La même partie est arrivée sous un autre nom
class-key-game = Les étoiles récompensent la mémoire de la place des cartes, pas la connaissance des mots.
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
