mode-teams = Takımlar
new-game-about-teams = Adlarıyla, iki ila altı oyuncu ya da takım.
teams-names = Takım adları
teams-name-field = { $team } takımının adı
teams-done = Tamam
seat-team =
    { $number ->
        [1] Daireler
        [2] Elmaslar
        [3] Üçgenler
        [4] Kareler
        [5] Yıldızlar
       *[6] Kalpler
    }
turn-of-team = Şimdi { $name } oynuyor.
winner-team = { $name } kazandı!
teams-shared-win = { $names } birinciliği paylaştı!
menu-full-screen = Tam ekran
menu-leave-full-screen = Tam ekrandan çık
menu-numbered = Numaralı kartlar
board-number = Kart { $number }
refusal-same-name = { $first }. ve { $second }. ad aynı: “{ $name }”. Lütfen birini değiştir.
refusal-link-teams = Bağlantı “{ $value }” takım istiyor. Bir oyunda { $min } ile { $max } arasında takım olur.
