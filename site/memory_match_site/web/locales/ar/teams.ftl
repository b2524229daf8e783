mode-teams = فرق
new-game-about-teams = من اثنين إلى ستة، بأسماء.
teams-names = أسماء الفرق
teams-name-field = اسم فريق { $team }
teams-done = تم
seat-team =
    { $number ->
        [1] الدوائر
        [2] المعيّنات
        [3] المثلثات
        [4] المربعات
        [5] النجوم
       *[6] القلوب
    }
turn-of-team = الآن دور { $name }.
winner-team = الفوز من نصيب { $name }!
teams-shared-win = فوز مشترك بين { $names }!
menu-full-screen = ملء الشاشة
menu-leave-full-screen = إنهاء ملء الشاشة
menu-numbered = بطاقات مرقّمة
board-number = البطاقة { $number }
refusal-same-name = الاسمان { $first } و{ $second } كلاهما «{ $name }». يرجى تغيير أحدهما.
refusal-link-teams = عدد الفرق في الرابط «{ $value }»، والمتاح من { $min } إلى { $max }.
