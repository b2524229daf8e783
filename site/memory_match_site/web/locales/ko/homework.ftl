homework-known = { $pairs }쌍 중 { $known }쌍
homework-title = 숙제
homework-check = 확인하기
homework-game = 기억력 게임
homework-who = 누가 하나요?
homework-name = 이름을 써요
homework-name-or-tap = 내 이름을 누르거나 써요
homework-start = 시작
homework-me = 저예요
homework-another = 이름이 같은 다른 { $name }
homework-done = 다 했어요
homework-leave = 숙제에서 나가기
homework-opened = 숙제, { $board }.
homework-not-me = 제가 아니에요
homework-back = 숙제로 돌아가기
homework-check-progress = 확인하기: { $number }/{ $total }
homework-good-try = 열심히 했어요!
homework-show = 선생님께 보여 드려요
homework-code = 내 결과가 담긴 QR 코드
homework-next = 다음 친구
homework-try-again = 다시 하기
homework-copy = 복사
homework-copied = 복사했어요
homework-missed = 다시 볼 짝 { $count }쌍
homework-practise = 연습하기
homework-practise-about = 같은 카드로 나만의 연습
homework-results = 내 결과
homework-attempt = { $number }번째 시도
homework-result-count = 결과 { $count }개
homework-remove = 지우기
homework-remove-named = { $name } 지우기
homework-remove-player = 이름 지우기
homework-remove-player-question =
    { $count ->
        [0] 이 기기에서 { $name } 학생을 지울까요? 게임도 함께 지워져요.
       *[other] 이 기기에서 { $name } 학생을 지울까요? 게임과 결과 { $count }개도 함께 지워져요.
    }
homework-remove-result-question = ‘{ $name }’ 결과를 지울까요? 선생님께 보여 드릴 수 없게 돼요.
homework-remove-task-question =
    { $count ->
        [0] 이 기기에서 ‘{ $name }’ 과제를 지울까요?
       *[other] 이 기기에서 ‘{ $name }’ 과제를 지울까요? 결과 { $count }개도 함께 지워져요.
    }
