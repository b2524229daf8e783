labels-word = woord, woorden, begrip, begrippen, term, uitdrukking
labels-meaning = definitie, betekenis, vertaling
labels-picture = afbeelding, plaatje, foto, bestand
labels-side = voorkant, vraag, vragen, antwoord, antwoorden, kaart, tekst, naam
labels-other = achterkant, kant, kolom, taal, land, hoofdstad, datum, oplossing, omschrijving, synoniem, tegenstelling
labels-aside = nr, nummer, les, hoofdstuk, week, niveau, thema, categorie, woordsoort, notitie, opmerking, voorbeeld, voorbeeldzin, lidwoord, meervoud, uitspraak, audio, geluid
labels-languages = Mandarijn=zh
