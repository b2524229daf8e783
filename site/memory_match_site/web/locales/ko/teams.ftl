mode-teams = 팀
new-game-about-teams = 2~6명이나 2~6팀이 이름을 정해서 해요.
teams-names = 팀 이름
teams-name-field = { $team }의 이름
teams-done = 완료
seat-team =
    { $number ->
        [1] 동그라미 팀
        [2] 마름모 팀
        [3] 세모 팀
        [4] 네모 팀
        [5] 별 팀
       *[6] 하트 팀
    }
turn-of-team = { $name } 차례예요.
winner-team = { $name } 승리!
teams-shared-win = { $names } 공동 우승!
menu-full-screen = 전체 화면
menu-leave-full-screen = 전체 화면 끝내기
menu-numbered = 카드에 번호 표시
board-number = { $number }번 카드
refusal-same-name = { $first }번과 { $second }번 이름이 같아요(‘{ $name }’). 하나를 바꿔 주세요.
refusal-link-teams = 링크에 ‘{ $value }’팀이라고 되어 있어요. 게임은 { $min }~{ $max }팀이어야 해요.
