review-title = Terugblik
review-summary =
    { $turns ->
        [one] { $turns } beurt
       *[other] { $turns } beurten
    }. Een perfect geheugen heeft er gemiddeld { $par } nodig. { $fortune ->
        [cost] Pech kostte je er { $luck }
        [saved] Geluk bespaarde je er { $luck }
       *[even] Je had evenveel geluk als pech
    } en { $memory ->
        [perfect] door vergeten verloor je niets
        [slight] door vergeten verloor je minder dan 0,1
       *[cost] door vergeten verloor je er { $mistakes }
    }.
review-summary-hinted =
    { $turns ->
        [one] { $turns } beurt
       *[other] { $turns } beurten
    }. Een perfect geheugen heeft er gemiddeld { $par } nodig. { $fortune ->
        [cost] Pech kostte je er { $luck }
        [saved] Geluk bespaarde je er { $luck }
       *[even] Je had evenveel geluk als pech
    }, { $memory ->
        [perfect] door vergeten verloor je niets
        [slight] door vergeten verloor je minder dan 0,1
       *[cost] door vergeten verloor je er { $mistakes }
    } en hints kostten je er { $hints }.
review-par = Doel
review-luck = Geluk
review-mistakes = Geheugen
review-hints = Hints
review-hints-about =
    Dat waren { $turns ->
        [one] { $turns } beurt
       *[other] { $turns } beurten
    } en { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }. Een hint telt als één beurt, maar verklapt ook iets. Daarom telt alleen het verschil als verlies.
review-costliest = Hier valt nog wat te winnen
review-no-mistakes = Je had geen enkele kaart beter kunnen kiezen.
review-turn-cost =
    { $cost ->
        [0] Beurt { $turn } kostte minder dan 0,1
       *[other] Beurt { $turn } kostte { $cost }
    }
# A shape's name may need "de" or "het", so it is quoted like a word.
mistake-forgot-partner =
    { $look ->
        [shape] Je zag de andere kaart ‘{ $face }’ in beurt { $turn }.
        [twin] Je zag de andere kaart ‘{ $face }’ in beurt { $turn }.
       *[text] Je zag de bijpassende kaart, ‘{ $face }’, in beurt { $turn }.
    }
mistake-ignored-hint =
    { $look ->
        [shape] De hint in beurt { $turn } wees de bijpassende kaart aan: { $face }.
       *[text] De hint in beurt { $turn } wees de bijpassende kaart aan: ‘{ $face }’.
    }
mistake-seen-first =
    { $look ->
        [shape] Je had de kaart ‘{ $face }’ daar al gezien, in beurt { $turn }. Aan een nieuwe had je meer gehad.
       *[text] Je had ‘{ $face }’ daar al gezien, in beurt { $turn }. Aan een nieuwe kaart had je meer gehad.
    }
mistake-seen-second =
    { $look ->
        [shape] Je zag daar in beurt { $turn } de kaart ‘{ $face }’, dus het kon geen paar zijn.
       *[text] Je zag daar in beurt { $turn } ‘{ $face }’, dus het kon geen paar zijn.
    }
mistake-marked-second =
    { $look ->
        [shape] De hint in beurt { $turn } wees daar de kaart ‘{ $face }’ aan, dus het kon geen paar zijn.
       *[text] De hint in beurt { $turn } wees daar ‘{ $face }’ aan, dus het kon geen paar zijn.
    }
review-steps = Beurt voor beurt
review-step = Beurt { $turn } van { $total }
review-step-heading = Beurt { $turn } van { $total }.
review-step-field = Beurt
review-previous = Vorige beurt
review-next = Volgende beurt
review-step-cards =
    { $look ->
        [shape] Je draaide ‘{ $first }’ om (rij { $firstRow }, kolom { $firstColumn }) en daarna ‘{ $second }’ (rij { $secondRow }, kolom { $secondColumn }).
       *[text] Je draaide ‘{ $first }’ om (rij { $firstRow }, kolom { $firstColumn }) en daarna ‘{ $second }’ (rij { $secondRow }, kolom { $secondColumn }).
    }
verdict-hinted = Je gebruikte een hint.
verdict-best = Beste zet.
verdict-lucky = Beste zet, en geluk gehad.
verdict-unlucky = Beste zet, maar pech gehad.
review-step-projected = Op weg naar { $projected }.
review-step-board = Het speelveld in beurt { $turn }
review-projection = Je verwachte eindscore
review-projection-about = Na elke beurt: je score tot dan toe, plus wat een perfect geheugen nog nodig zou hebben.
review-projection-label = Lijngrafiek: de verwachte score gaat van { $par } naar { $score }.
review-projection-axis = Verwachte score
review-mistake-mark = Een foutje
review-spread = Vergeleken met een perfect geheugen
standing-usual =
    { $turns ->
        [one] Een perfect geheugen heeft bij { $share } van de verdelingen { $turns } beurt of meer nodig.
       *[other] Een perfect geheugen heeft bij { $share } van de verdelingen { $turns } beurten of meer nodig.
    }
standing-beyond =
    { $turns ->
        [one] Een perfect geheugen heeft bijna altijd minder dan { $turns } beurt nodig.
       *[other] Een perfect geheugen heeft bijna altijd minder dan { $turns } beurten nodig.
    }
standing-never =
    { $turns ->
        [one] Een perfect geheugen heeft altijd minder dan { $turns } beurt nodig.
       *[other] Een perfect geheugen heeft altijd minder dan { $turns } beurten nodig.
    }
review-closer = Met elk foutje minder kom je dichterbij.
standing-luckiest =
    { $turns ->
        [one] Zelfs een perfect geheugen doet het bijna nooit beter dan jouw { $turns } beurt.
       *[other] Zelfs een perfect geheugen doet het bijna nooit beter dan jouw { $turns } beurten.
    }

histogram-label = Staafdiagram van scores naast die van een perfect geheugen.
histogram-score = Score
histogram-share = Deel van de spellen
histogram-yours = Jij
histogram-perfect = Perfect geheugen
histogram-range = { $min }–{ $max }

records-title = Statistieken
records-empty = Speel een spel uit, dan zie je het hier.
records-about = Je statistieken blijven op dit apparaat. Herhalingen, spellen met hints en doorkijkspellen zijn gemarkeerd en tellen niet mee voor je record, gemiddelde of grafieken.
records-about-fewer = Je statistieken blijven op dit apparaat. Herhalingen en spellen met hints zijn gemarkeerd en tellen niet mee voor je record, gemiddelde of grafieken.
records-board = Speelveld
records-missing-deck = Een set die niet op dit apparaat staat
records-games = Spellen
records-best = Record
records-average = Gemiddeld
records-par = Doel
records-none = –
records-spread = Je scores
records-trend = Beurten verloren door vergeten
records-trend-about = Hoe goed je bent, zonder geluk of pech. Lager is beter.
records-trend-label = Lijngrafiek van de beurten die je verloor door vergeten, van je eerste tot je laatste spel.
records-trend-axis = Verloren beurten
records-game = Spel
records-recent = Laatste spellen
records-date = Datum
records-result = Resultaat
records-marks = Opmerkingen
records-opponents = Tegen de computer
records-level = Niveau
records-won = Gewonnen
records-tied = Gelijk
records-lost = Verloren
records-home-screen = Deze app bewaart statistieken apart van je browser. Wil je ze overzetten? Kies in de browser ‘Exporteren’ en daarna hier ‘Importeren’.
records-export = Exporteren
records-import = Importeren
records-clear = Wissen
records-file = zoek-de-paren-statistieken.json
records-imported =
    { $added ->
        [one] { $added } spel
       *[other] { $added } spellen
    } toegevoegd. { $repeated ->
        [one] { $repeated } spel stond
       *[other] { $repeated } spellen stonden
    } er al.
records-not-stored = De opslag van deze browser is geblokkeerd, dus die spellen blijven alleen tot je de pagina sluit.
records-confirm-clear = Alle statistieken en je reeks wissen? Dit kun je niet ongedaan maken. Exporteer ze eerst als je een kopie wilt houden.
records-confirm-clear-no-daily = Alle statistieken wissen? Dit kun je niet ongedaan maken. Exporteer ze eerst als je een kopie wilt houden.
records-cleared = De statistieken zijn gewist.
