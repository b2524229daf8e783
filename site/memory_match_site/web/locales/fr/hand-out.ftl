hand-out-menu = Distribuer
hand-out-menu-about = Un lien, un code QR ou des cartes à imprimer pour vos élèves
hand-out-size = Taille
hand-out-link = Lien
hand-out-copy = Copier le lien
hand-out-copied = Copié.
hand-out-share = Partager
hand-out-selected = Le texte est sélectionné. Copiez-le au clavier ou par un appui long.
hand-out-scan = Scanne pour jouer
hand-out-long-for-chat = Ce lien est trop long pour certaines messageries. Envoyez-le par e-mail, ou mettez-le sur une page de cours.
hand-out-has-media = Les images et les enregistrements ne tiennent pas dans un lien ou un code QR. Distribuez le zip ci-dessous, ou le fichier du paquet.
hand-out-too-long = Ce paquet est trop grand pour un lien ou un code QR. Distribuez le zip ci-dessous, ou le fichier du paquet.
hand-out-paper = Cartes en papier
hand-out-paper-about = Tout le paquet, à découper. Pour les dos, imprimez en recto verso, sur le bord long.
hand-out-backs = Avec les dos
hand-out-print = Imprimer les cartes
refusal-too-many-to-print =
    Ce paquet est trop grand pour être imprimé. La limite est de { $max ->
        [one] { $max } paire
       *[other] { $max } paires
    }.
hand-out-zip-about = Décompressez-le pour jouer hors ligne, ou déposez-le sur Moodle ou une autre plateforme comme paquetage SCORM.
hand-out-zip-save = Enregistrer le zip
hand-out-embed = Intégrer à une page de cours
hand-out-embed-copy = Copier le code d’intégration
hand-out-frame = Jeu de mémoire : { $title }
