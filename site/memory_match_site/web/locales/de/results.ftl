review-title = Rückblick
review-summary =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }. Ein perfektes Gedächtnis braucht im Schnitt { $par }. { $fortune ->
        [cost] Pech hat dich { $luck } gekostet
        [saved] Glück hat dir { $luck } erspart
       *[even] Glück und Pech hielten sich die Waage
    }, und { $memory ->
        [perfect] durch Vergessen hast du nichts verloren
        [slight] durch Vergessen hast du weniger als 0,1 verloren
       *[cost] durch Vergessen hast du { $mistakes } verloren
    }.
review-summary-hinted =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }. Ein perfektes Gedächtnis braucht im Schnitt { $par }. { $fortune ->
        [cost] Pech hat dich { $luck } gekostet
        [saved] Glück hat dir { $luck } erspart
       *[even] Glück und Pech hielten sich die Waage
    }, { $memory ->
        [perfect] durch Vergessen hast du nichts verloren
        [slight] durch Vergessen hast du weniger als 0,1 verloren
       *[cost] durch Vergessen hast du { $mistakes } verloren
    }, und Tipps haben { $hints } gekostet.
review-par = Ziel
review-luck = Glück
review-mistakes = Gedächtnis
review-hints = Tipps
review-hints-about =
    Das waren { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    } und { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }. Ein Tipp zählt als ein Zug, verrät dir aber auch etwas. Darum gilt nur der Unterschied als Verlust.
review-costliest = Hier ist nächstes Mal mehr drin
review-no-mistakes = Keine deiner Karten hättest du besser wählen können.
review-turn-cost =
    { $cost ->
        [0] Zug { $turn } hat weniger als 0,1 gekostet
       *[other] Zug { $turn } hat { $cost } gekostet
    }
# A shape's name cannot take an article, so it is quoted like a word.
mistake-forgot-partner =
    { $look ->
        [shape] Die andere Karte „{ $face }“ hast du in Zug { $turn } gesehen.
        [twin] Die andere Karte „{ $face }“ hast du in Zug { $turn } gesehen.
       *[text] Die Partnerkarte „{ $face }“ hast du in Zug { $turn } gesehen.
    }
mistake-ignored-hint =
    { $look ->
        [shape] Der Tipp in Zug { $turn } hat die Partnerkarte „{ $face }“ markiert.
       *[text] Der Tipp in Zug { $turn } hat die Partnerkarte „{ $face }“ markiert.
    }
mistake-seen-first =
    { $look ->
        [shape] Die Karte „{ $face }“ hattest du dort schon in Zug { $turn } gesehen. Eine neue hätte dir mehr verraten.
       *[text] „{ $face }“ hattest du dort schon in Zug { $turn } gesehen. Eine neue Karte hätte dir mehr verraten.
    }
mistake-seen-second =
    { $look ->
        [shape] In Zug { $turn } hast du dort die Karte „{ $face }“ gesehen, sie konnte also nicht passen.
       *[text] In Zug { $turn } hast du dort „{ $face }“ gesehen, das konnte also nicht passen.
    }
mistake-marked-second =
    { $look ->
        [shape] Der Tipp in Zug { $turn } hat dort die Karte „{ $face }“ markiert, sie konnte also nicht passen.
       *[text] Der Tipp in Zug { $turn } hat dort „{ $face }“ markiert, das konnte also nicht passen.
    }
review-steps = Zug um Zug
review-step = Zug { $turn } von { $total }
review-step-heading = Zug { $turn } von { $total }.
review-step-field = Zug
review-previous = Voriger Zug
review-next = Nächster Zug
review-step-cards =
    { $look ->
        [shape] Du hast „{ $first }“ aufgedeckt (Reihe { $firstRow }, Spalte { $firstColumn }), dann „{ $second }“ (Reihe { $secondRow }, Spalte { $secondColumn }).
       *[text] Du hast „{ $first }“ aufgedeckt (Reihe { $firstRow }, Spalte { $firstColumn }), dann „{ $second }“ (Reihe { $secondRow }, Spalte { $secondColumn }).
    }
verdict-hinted = Du hast einen Tipp genutzt.
verdict-best = Bester Zug.
verdict-lucky = Bester Zug, und Glück gehabt.
verdict-unlucky = Bester Zug, aber Pech gehabt.
review-step-projected = Prognose: { $projected }.
review-step-board = Das Spielfeld in Zug { $turn }
review-projection = Dein voraussichtliches Ergebnis
review-projection-about = Nach jedem Zug: deine bisherigen Züge plus das, was ein perfektes Gedächtnis noch bräuchte.
review-projection-label = Liniendiagramm: Das voraussichtliche Ergebnis geht von { $par } auf { $score }.
review-projection-axis = Prognose
review-mistake-mark = Ein Patzer
review-spread = Im Vergleich zum perfekten Gedächtnis
standing-usual =
    { $turns ->
        [one] Ein perfektes Gedächtnis braucht bei { $share } der Mischungen { $turns } Zug oder mehr.
       *[other] Ein perfektes Gedächtnis braucht bei { $share } der Mischungen { $turns } Züge oder mehr.
    }
standing-beyond =
    { $turns ->
        [one] Ein perfektes Gedächtnis braucht fast immer weniger als { $turns } Zug.
       *[other] Ein perfektes Gedächtnis braucht fast immer weniger als { $turns } Züge.
    }
standing-never =
    { $turns ->
        [one] Ein perfektes Gedächtnis braucht immer weniger als { $turns } Zug.
       *[other] Ein perfektes Gedächtnis braucht immer weniger als { $turns } Züge.
    }
review-closer = Jeder Patzer weniger bringt dich näher heran.
standing-luckiest =
    { $turns ->
        [one] Selbst ein perfektes Gedächtnis ist fast nie besser als du mit { $turns } Zug.
       *[other] Selbst ein perfektes Gedächtnis ist fast nie besser als du mit { $turns } Zügen.
    }

histogram-label = Säulendiagramm der Ergebnisse neben denen eines perfekten Gedächtnisses.
histogram-score = Ergebnis
histogram-share = Anteil der Spiele
histogram-yours = Du
histogram-perfect = Perfektes Gedächtnis
histogram-range = { $min }–{ $max }

records-title = Statistik
records-empty = Spiel ein Spiel zu Ende, dann erscheint es hier.
records-about = Die Statistik bleibt auf diesem Gerät. Wiederholungen, Spiele mit Tipps und Durchblick-Spiele sind gekennzeichnet und zählen nicht für Rekord, Schnitt und Diagramme.
records-about-fewer = Die Statistik bleibt auf diesem Gerät. Wiederholungen und Spiele mit Tipps sind gekennzeichnet und zählen nicht für Rekord, Schnitt und Diagramme.
records-board = Spielfeld
records-missing-deck = Ein Set, das nicht auf diesem Gerät ist
records-games = Spiele
records-best = Rekord
records-average = Schnitt
records-par = Ziel
records-none = –
records-spread = Deine Ergebnisse
records-trend = Durch Vergessen verlorene Züge
records-trend-about = Dein Können, ohne Glück und Pech. Weniger ist besser.
records-trend-label = Liniendiagramm der durch Vergessen verlorenen Züge, von deinem ersten bis zum neuesten Spiel.
records-trend-axis = Verlorene Züge
records-game = Spiel
records-recent = Letzte Spiele
records-date = Datum
records-result = Ergebnis
records-marks = Hinweise
records-opponents = Gegen den Computer
records-level = Stufe
records-won = Gewonnen
records-tied = Remis
records-lost = Verloren
records-home-screen = Diese App speichert ihre Statistik getrennt vom Browser. Um sie zu übernehmen, wähle im Browser „Exportieren“ und dann hier „Importieren“.
records-export = Exportieren
records-import = Importieren
records-clear = Löschen
records-file = paare-finden-statistik.json
records-imported =
    { $added ->
        [one] { $added } Spiel
       *[other] { $added } Spiele
    } hinzugefügt. { $repeated ->
        [one] { $repeated } Spiel war
       *[other] { $repeated } Spiele waren
    } schon da.
records-not-stored = Der Speicher dieses Browsers ist gesperrt, darum bleiben diese Spiele nur, bis du die Seite schließt.
records-confirm-clear = Die ganze Statistik und deine Serie löschen? Das lässt sich nicht rückgängig machen. Exportiere sie vorher, wenn du eine Kopie behalten willst.
records-confirm-clear-no-daily = Die ganze Statistik löschen? Das lässt sich nicht rückgängig machen. Exportiere sie vorher, wenn du eine Kopie behalten willst.
records-cleared = Statistik gelöscht.
