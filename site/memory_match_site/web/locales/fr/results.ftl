review-title = Bilan
review-summary =
    { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }. Une mémoire parfaite en met { $par } en moyenne ; { $fortune ->
        [cost] la malchance t’en a coûté { $luck }
        [saved] la chance t’en a épargné { $luck }
       *[even] la chance n’a rien changé
    } et { $memory ->
        [perfect] tu n’as rien oublié
        [slight] les oublis t’en ont coûté moins de 0,1
       *[cost] les oublis t’en ont coûté { $mistakes }
    }.
review-summary-hinted =
    { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }. Une mémoire parfaite en met { $par } en moyenne ; { $fortune ->
        [cost] la malchance t’en a coûté { $luck }
        [saved] la chance t’en a épargné { $luck }
       *[even] la chance n’a rien changé
    }, { $memory ->
        [perfect] tu n’as rien oublié
        [slight] les oublis t’en ont coûté moins de 0,1
       *[cost] les oublis t’en ont coûté { $mistakes }
    } et les indices en ont coûté { $hints }.
review-par = Objectif
review-luck = Chance
review-mistakes = Mémoire
review-hints = Indices
review-hints-about =
    Soit { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    } et { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }. Un indice ajoute un coup au score, mais il t’apprend aussi quelque chose : seule la différence compte dans son coût.
review-costliest = Pour faire mieux la prochaine fois
review-no-mistakes = À chaque carte, tu as fait le meilleur choix possible.
review-turn-cost =
    { $cost ->
        [0] Le coup { $turn } a coûté moins de 0,1
       *[other] Le coup { $turn } a coûté { $cost }
    }
# Shape names follow "la carte" in quotation marks, so that they need no article or gender.
mistake-forgot-partner =
    { $look ->
        [shape] Tu avais vu l’autre carte « { $face } » au coup { $turn }.
        [twin] Tu avais vu l’autre carte « { $face } » au coup { $turn }.
       *[text] Tu avais vu sa jumelle, « { $face } », au coup { $turn }.
    }
mistake-ignored-hint =
    L’indice du coup { $turn } montrait sa jumelle, { $look ->
        [shape] la carte « { $face } »
       *[text] « { $face } »
    }.
mistake-seen-first =
    Tu avais déjà vu { $look ->
        [shape] la carte « { $face } »
       *[text] « { $face } »
    } ici, au coup { $turn }. Une nouvelle carte t’en aurait appris plus.
mistake-seen-second =
    Tu avais vu { $look ->
        [shape] la carte « { $face } »
       *[text] « { $face } »
    } ici au coup { $turn } : ça ne pouvait pas faire une paire.
mistake-marked-second =
    L’indice du coup { $turn } montrait { $look ->
        [shape] la carte « { $face } »
       *[text] « { $face } »
    } ici : ça ne pouvait pas faire une paire.
review-steps = Coup par coup
review-step = Coup { $turn } sur { $total }
review-step-heading = Coup { $turn } sur { $total }.
review-step-field = Coup
review-previous = Coup précédent
review-next = Coup suivant
review-step-cards =
    Tu as retourné { $look ->
        [shape] la carte « { $first } »
       *[text] « { $first } »
    } (ligne { $firstRow }, colonne { $firstColumn }), puis « { $second } » (ligne { $secondRow }, colonne { $secondColumn }).
verdict-hinted = Tu as pris un indice.
verdict-best = Coup idéal.
verdict-lucky = Coup idéal, et de la chance.
verdict-unlucky = Coup idéal, mais pas de chance.
review-step-projected = Score prévu : { $projected }.
review-step-board = Le plateau au coup { $turn }
review-projection = Ton score prévu au fil de la partie
review-projection-about = Après chaque coup : ton score jusque-là, plus ce qu’il faudrait encore à une mémoire parfaite.
review-projection-label = Courbe : le score prévu passe de { $par } à { $score }.
review-projection-axis = Score prévu
review-mistake-mark = Un oubli
review-spread = Face à une mémoire parfaite
standing-usual =
    Une mémoire parfaite met { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    } ou plus dans { $share } des donnes.
standing-beyond =
    Une mémoire parfaite met presque toujours moins de { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }.
standing-never =
    Une mémoire parfaite met toujours moins de { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }.
review-closer = Chaque oubli évité t’en rapproche.
standing-luckiest =
    Une mémoire parfaite ne fait presque jamais mieux que { $turns ->
        [one] ton { $turns } coup
       *[other] tes { $turns } coups
    }.
histogram-label = Histogramme des scores, comparés à ceux d’une mémoire parfaite.
histogram-score = Score
histogram-share = Proportion des parties
histogram-yours = Toi
histogram-perfect = Mémoire parfaite
histogram-range = { $min }–{ $max }
records-title = Résultats
records-empty = Termine une partie et elle apparaîtra ici.
records-about = Les résultats restent sur cet appareil. Les parties rejouées, avec indices ou en mode Transparent sont signalées et ne comptent pas dans ton record, ta moyenne ou tes graphiques.
records-about-fewer = Les résultats restent sur cet appareil. Les parties rejouées ou avec indices sont signalées et ne comptent pas dans ton record, ta moyenne ou tes graphiques.
records-board = Plateau
records-missing-deck = Un paquet absent de cet appareil
records-games = Parties
records-best = Record
records-average = Moyenne
records-par = Objectif
records-none = –
records-spread = Tes scores
records-trend = Coups perdus par oubli
records-trend-about = Ton niveau, sans la part de chance. Plus c’est bas, mieux c’est.
records-trend-label = Courbe des coups perdus par oubli, de ta première partie à la plus récente.
records-trend-axis = Coups perdus
records-game = Partie
records-recent = Dernières parties
records-date = Date
records-result = Résultat
records-marks = Remarques
records-opponents = Contre l’ordi
records-level = Niveau
records-won = Victoires
records-tied = Égalités
records-lost = Défaites
records-home-screen = Cette appli ne partage pas ses résultats avec ton navigateur. Pour les transférer, choisis « Exporter » dans le navigateur, puis « Importer » ici.
records-export = Exporter
records-import = Importer
records-clear = Effacer
records-file = jeu-des-paires-resultats.json
records-imported =
    { $added ->
        [one] { $added } partie ajoutée
       *[other] { $added } parties ajoutées
    }. { $repeated ->
        [one] { $repeated } partie déjà présente
       *[other] { $repeated } parties déjà présentes
    }.
records-not-stored = Le stockage de ce navigateur est bloqué : ces parties disparaîtront quand tu fermeras la page.
records-confirm-clear = Effacer tous les résultats et ta série de défis ? C’est définitif. Exporte-les d’abord pour en garder une copie.
records-confirm-clear-no-daily = Effacer tous les résultats ? C’est définitif. Exporte-les d’abord pour en garder une copie.
records-cleared = Résultats effacés.
