backup-title = Tout sauvegarder
backup-menu-about = Garder une copie ou changer d’ordinateur
backup-about = Vos paquets, vos résultats, vos progrès, vos exercices et votre carnet de notes ne sont gardés que dans ce navigateur. Enregistrez-les dans un seul fichier, pour en garder une copie ou les emporter sur un autre ordinateur.
backup-about-fewer = Tout ce que vous avez fait ici n’est gardé que dans ce navigateur. Enregistrez-le dans un seul fichier, pour en garder une copie ou l’emporter sur un autre ordinateur.
backup-names = Le fichier contient les noms et les résultats des élèves. Gardez-le confidentiel.
backup-about-restoring = Restaurer un fichier complète ce qui est déjà là et conserve votre travail plus récent.
backup-save = Enregistrer le fichier
backup-restore = Restaurer un fichier
backup-file = jeu-des-paires-sauvegarde-{ $date }.zip
backup-making = Création du fichier…
backup-reading = Lecture du fichier…
backup-made = Cherchez « { $name } » dans vos téléchargements.
backup-media-lost =
    { $count ->
        [one] Le fichier a été créé sans { $count } image ou son qui n’est plus sur cet appareil.
       *[other] Le fichier a été créé sans { $count } images ou sons qui ne sont plus sur cet appareil.
    }
backup-not-stored = Le stockage de ce navigateur est bloqué : ce qui a été chargé ne reste que jusqu’à la fermeture de cette page.
backup-class-unnamed = Classe restaurée
backup-class-book = Le carnet de notes n’est gardé que dans ce navigateur.

backup-holds = Dans le fichier
backup-holds-nothing = Il n’y a encore rien à sauvegarder.
backup-restored = Éléments restaurés
backup-nothing-new = Tout le contenu de ce fichier est déjà là.
backup-decks =
    { $count ->
        [one] { $count } paquet
       *[other] { $count } paquets
    }
backup-drafts =
    { $count ->
        [one] { $count } brouillon
       *[other] { $count } brouillons
    }
backup-tasks =
    { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }
backup-classes =
    { $count ->
        [one] { $count } classe
       *[other] { $count } classes
    }
backup-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
backup-results =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
backup-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
backup-games =
    { $count ->
        [one] { $count } partie terminée
       *[other] { $count } parties terminées
    }
backup-pairs =
    { $count ->
        [one] { $count } paire dans « Apprendre »
       *[other] { $count } paires dans « Apprendre »
    }
backup-updated =
    { $count ->
        [one] Ce paquet a été mis à jour, et sa version précédente reste dans « Cartes » : { $titles }.
       *[other] Ces paquets ont été mis à jour, et leurs versions précédentes restent dans « Cartes » : { $titles }.
    }
backup-beside =
    { $count ->
        [one] Ce paquet diffère du vôtre, donc « Cartes » contient maintenant les deux versions : { $titles }.
       *[other] Ces paquets diffèrent des vôtres, donc « Cartes » contient maintenant les deux versions : { $titles }.
    }
backup-left-out =
    { $count ->
        [one] { $count } paquet a été ignoré, car ce site ne propose que les siens.
       *[other] { $count } paquets ont été ignorés, car ce site ne propose que les siens.
    }
backup-decks-imported =
    { $count ->
        [one] { $count } paquet importé.
       *[other] { $count } paquets importés.
    }

backup-send = Envoyer des paquets
backup-send-menu-about = Un fichier pour vos collègues, sans noms d’élèves
backup-send-about = Le fichier ne contient que les paquets choisis, avec leurs images et leurs sons. Votre carnet de notes, vos résultats et vos progrès restent ici. Votre collègue l’ouvre dans « Cartes », avec « Importer un paquet ».
backup-send-empty = Vous n’avez pas encore de paquet à vous. Créez-en un dans « Cartes », et vous pourrez l’envoyer d’ici.
backup-send-all = Tout cocher
backup-send-none = Tout décocher
backup-send-file = jeu-des-paires-paquets.zip

refusal-no-decks-chosen = Choisissez au moins un paquet.
refusal-not-a-backup = Ce fichier ne vient ni de « Tout sauvegarder » ni de « Envoyer des paquets ». Rien n’a été modifié.
refusal-backup-damaged = Ce fichier est endommagé ou incomplet. Rien n’a été modifié. Copiez-le à nouveau, ou enregistrez-en un autre.
refusal-backup-too-large = C’est plus que ce qu’un fichier peut contenir : { $max } Mo en tout, ou { $text } Mo sans les images ni les sons. Exportez les plus gros paquets séparément.
refusal-backup-is-deck-file = C’est le fichier d’un seul paquet. Ouvrez-le dans « Cartes », avec « Importer un paquet ».
refusal-backup-is-records-file = C’est un fichier de résultats. Ouvrez-le dans « Résultats », avec « Importer ».
refusal-deck-file-is-backup = Ce fichier vient de « Tout sauvegarder » et peut contenir des noms d’élèves. Ouvrez-le sous « Pour les enseignants », dans « Tout sauvegarder ».
