knowledge-known = 익힘
knowledge-learning = 배우는 중
knowledge-new = 새 짝
knowledge-due = 오늘 복습 { $count }쌍
words-title = 배우기 진도
words-learn = 배우기
words-not-started = 아직 시작 전
words-none-due = 오늘 복습 없음
words-hardest-first = 어려운 순
words-status-known = 익힘
words-status-learning = 배우는 중
words-status-new = 새 짝
words-due-today = 오늘 복습
words-due-in =
    { $count ->
        [1] 내일 복습
       *[other] { $count }일 뒤 복습
    }
words-more = 더 보기 ({ $count }쌍 남음)
words-afresh = 처음부터 하기
words-confirm-afresh = ‘{ $title }’ 세트를 처음부터 할까요? 모든 짝이 다시 새 짝이 돼요. 되돌릴 수 없어요.
words-afresh-done = 모든 짝이 다시 새 짝이 됐어요.
words-about-learn = 한 라운드는 몇 분이면 되고, 시간제한은 없어요. 틀린 짝은 익힐 때까지 다시 나와요.
words-round-under-way = 라운드 진행 중
words-imported = { $count }쌍의 배우기 진도를 추가했어요.
words-cleared-too = 배우기 진도도 함께 지워져요.
