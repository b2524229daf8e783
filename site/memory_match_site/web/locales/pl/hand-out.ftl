hand-out-menu = Rozdaj
hand-out-menu-about = Link, kod QR lub wydruk dla uczniów
hand-out-size = Rozmiar
hand-out-link = Link
hand-out-copy = Kopiuj link
hand-out-copied = Skopiowano.
hand-out-share = Udostępnij
hand-out-selected = Tekst jest zaznaczony. Skopiuj go klawiaturą albo naciśnij i przytrzymaj.
hand-out-scan = Zeskanuj i graj
hand-out-long-for-chat = Ten link jest za długi dla niektórych komunikatorów. Wyślij go e-mailem lub umieść na stronie kursu.
hand-out-has-media = Obrazki i nagrania nie mieszczą się w linku ani w kodzie QR. Rozdaj poniższy plik zip lub plik talii.
hand-out-too-long = Ta talia jest za duża na link lub kod QR. Rozdaj poniższy plik zip lub plik talii.
hand-out-paper = Karty papierowe
hand-out-paper-about = Cała talia do wycięcia. Aby karty miały rewersy, drukuj dwustronnie, z obrotem wzdłuż długiej krawędzi.
hand-out-backs = Z rewersami
hand-out-print = Drukuj karty
refusal-too-many-to-print =
    Ta talia jest za duża do druku. Limit to { $max ->
        [one] { $max } para
        [few] { $max } pary
        [many] { $max } par
       *[other] { $max } par
    }.
hand-out-zip-about = Rozpakuj go, by grać offline, albo prześlij do Moodle lub na inną platformę jako pakiet SCORM.
hand-out-zip-save = Zapisz zip
hand-out-embed = Osadź na stronie kursu
hand-out-embed-copy = Kopiuj kod osadzania
hand-out-frame = Gra pamięciowa: { $title }
