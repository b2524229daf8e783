mode-teams = Tim
new-game-about-teams = Dua sampai enam, dengan nama.
teams-names = Nama tim
teams-name-field = Nama untuk tim { $team }
teams-done = Selesai
seat-team =
    { $number ->
        [1] Lingkaran
        [2] Wajik
        [3] Segitiga
        [4] Persegi
        [5] Bintang
       *[6] Hati
    }
turn-of-team = Giliran { $name }.
winner-team = { $name } menang!
teams-shared-win = { $names } menang bersama!
menu-full-screen = Layar penuh
menu-leave-full-screen = Keluar dari layar penuh
menu-numbered = Kartu bernomor
board-number = Kartu { $number }
refusal-same-name = Nama { $first } dan { $second } sama-sama “{ $name }”. Ubah salah satunya.
refusal-link-teams = Tautan itu meminta “{ $value }” tim. Satu permainan berisi { $min } sampai { $max } tim.
