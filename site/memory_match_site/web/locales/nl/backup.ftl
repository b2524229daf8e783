backup-title = Alles opslaan
backup-menu-about = Een kopie bewaren of van computer wisselen
backup-about = Je sets, statistieken, voortgang, opdrachten en klassenboek staan alleen in deze browser. Sla ze op in één bestand, als kopie of om ze mee te nemen naar een andere computer.
backup-about-fewer = Alles wat je hier hebt gedaan, staat alleen in deze browser. Sla het op in één bestand, als kopie of om het mee te nemen naar een andere computer.
backup-names = In het bestand staan namen en resultaten van leerlingen. Houd het privé.
backup-about-restoring = Een bestand terugzetten vult aan wat er al is. Je latere werk blijft bewaard.
backup-save = Bestand opslaan
backup-restore = Bestand terugzetten
backup-file = zoek-de-paren-alles-{ $date }.zip
backup-making = Bestand maken…
backup-reading = Bestand lezen…
backup-made = Je vindt ‘{ $name }’ bij je downloads.
backup-media-lost =
    { $count ->
        [one] Het bestand is gemaakt zonder { $count } plaatje of geluid dat niet meer op dit apparaat staat.
       *[other] Het bestand is gemaakt zonder { $count } plaatjes of geluiden die niet meer op dit apparaat staan.
    }
backup-not-stored = De opslag van deze browser is geblokkeerd. Wat is ingeladen, blijft dus alleen tot je de pagina sluit.
backup-class-unnamed = Teruggezette klas
backup-class-book = Het klassenboek staat alleen in deze browser.

backup-holds = In het bestand
backup-holds-nothing = Er is nog niets om op te slaan.
backup-restored = Teruggezet
backup-nothing-new = Alles uit dat bestand is er al.
backup-decks =
    { $count ->
        [one] { $count } set
       *[other] { $count } sets
    }
backup-drafts =
    { $count ->
        [one] { $count } concept
       *[other] { $count } concepten
    }
backup-tasks =
    { $count ->
        [one] { $count } opdracht
       *[other] { $count } opdrachten
    }
backup-classes =
    { $count ->
        [one] { $count } klas
       *[other] { $count } klassen
    }
backup-pupils =
    { $count ->
        [one] { $count } leerling
       *[other] { $count } leerlingen
    }
backup-results =
    { $count ->
        [one] { $count } resultaat
       *[other] { $count } resultaten
    }
backup-players =
    { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
backup-games =
    { $count ->
        [one] { $count } uitgespeeld spel
       *[other] { $count } uitgespeelde spellen
    }
backup-pairs =
    { $count ->
        [one] { $count } paar in ‘Leren’
       *[other] { $count } paren in ‘Leren’
    }
backup-updated =
    { $count ->
        [one] Deze set is bijgewerkt, en de vorige versie staat nog bij ‘Kaarten’: { $titles }.
       *[other] Deze sets zijn bijgewerkt, en de vorige versies staan nog bij ‘Kaarten’: { $titles }.
    }
backup-beside =
    { $count ->
        [one] Deze set verschilt van die van jou, dus bij ‘Kaarten’ staan nu beide versies: { $titles }.
       *[other] Deze sets verschillen van die van jou, dus bij ‘Kaarten’ staan nu beide versies: { $titles }.
    }
backup-left-out =
    { $count ->
        [one] { $count } set is weggelaten, want op deze site speel je alleen met de sets van de site zelf.
       *[other] { $count } sets zijn weggelaten, want op deze site speel je alleen met de sets van de site zelf.
    }
backup-decks-imported =
    { $count ->
        [one] { $count } set geïmporteerd.
       *[other] { $count } sets geïmporteerd.
    }

backup-send = Sets versturen
backup-send-menu-about = Een bestand voor een collega, zonder namen van leerlingen
backup-send-about = In het bestand staan alleen de sets die je kiest, met hun plaatjes en geluiden. Je klassenboek, statistieken en voortgang blijven hier. Je collega opent het bij ‘Kaarten’, met ‘Set importeren’.
backup-send-empty = Je hebt nog geen eigen sets. Maak er een bij ‘Kaarten’, dan kun je die hier versturen.
backup-send-all = Alles selecteren
backup-send-none = Niets selecteren
backup-send-file = zoek-de-paren-sets.zip

refusal-no-decks-chosen = Kies minstens één set.
refusal-not-a-backup = Dat bestand is niet gemaakt met ‘Alles opslaan’ of ‘Sets versturen’. Er is niets veranderd.
refusal-backup-damaged = Dat bestand is beschadigd of onvolledig. Er is niets veranderd. Kopieer het opnieuw of sla een nieuw bestand op.
refusal-backup-too-large = Dat is meer dan in één bestand past: { $max } MB in totaal, of { $text } MB zonder plaatjes en geluiden. Sla de grootste sets op als aparte bestanden.
refusal-backup-is-deck-file = Dat is het bestand van één set. Open het bij ‘Kaarten’, met ‘Set importeren’.
refusal-backup-is-records-file = Dat is een bestand met statistieken. Open het bij ‘Statistieken’, met ‘Importeren’.
refusal-deck-file-is-backup = Dat bestand is gemaakt met ‘Alles opslaan’ en kan namen van leerlingen bevatten. Open het onder ‘Voor leerkrachten’, bij ‘Alles opslaan’.
