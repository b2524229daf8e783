review-title = 돌아보기
review-summary =
    { $turns }턴 걸렸어요. 기억왕은 평균 { $par }턴이에요. { $fortune ->
        [cost] 운이 나빠 { $luck }턴 늘었고
        [saved] 운이 좋아 { $luck }턴 줄었고
       *[even] 운은 보통이었고
    }, { $memory ->
        [perfect] 기억 실수는 없었어요
        [slight] 기억 실수로 늘어난 건 0.1턴 미만이에요
       *[cost] 기억 실수로 { $mistakes }턴 늘었어요
    }.
review-summary-hinted =
    { $turns }턴 걸렸어요. 기억왕은 평균 { $par }턴이에요. { $fortune ->
        [cost] 운이 나빠 { $luck }턴 늘었고
        [saved] 운이 좋아 { $luck }턴 줄었고
       *[even] 운은 보통이었고
    }, { $memory ->
        [perfect] 기억 실수는 없었어요
        [slight] 기억 실수로 늘어난 건 0.1턴 미만이에요
       *[cost] 기억 실수로 { $mistakes }턴 늘었어요
    }. 힌트에는 { $hints }턴이 들었어요.
review-par = 목표
review-luck = 운
review-mistakes = 기억
review-hints = 힌트
review-hints-about = { $turns }턴에 힌트 { $hints }번을 더한 거예요. 힌트를 쓰면 1턴이 늘지만 알게 되는 것도 있어서, 그 차이만 손해로 쳐요.
review-costliest = 다음엔 여기를 조심해요
review-no-mistakes = 고른 카드마다 최선의 선택이었어요.
review-turn-cost =
    { $cost ->
        [0] { $turn }턴째: 0.1턴 미만 손해
       *[other] { $turn }턴째: { $cost }턴 손해
    }
mistake-forgot-partner =
    { $look ->
        [shape] 또 다른 { $face } 카드를 { $turn }턴째에 봤어요.
        [twin] 또 다른 ‘{ $face }’ 카드를 { $turn }턴째에 봤어요.
       *[text] 짝인 ‘{ $face }’ 카드를 { $turn }턴째에 봤어요.
    }
mistake-ignored-hint =
    { $turn }턴째 힌트가 짝인 { $look ->
        [shape] { $face }
       *[text] ‘{ $face }’
    } 카드를 표시해 줬어요.
mistake-seen-first =
    그 자리의 { $look ->
        [shape] { $face }
       *[text] ‘{ $face }’
    } 카드는 { $turn }턴째에 이미 봤어요. 새 카드를 뒤집었다면 더 많이 알 수 있었어요.
mistake-seen-second =
    그 자리에서 { $turn }턴째에 { $look ->
        [shape] { $face }
       *[text] ‘{ $face }’
    } 카드를 봤으니 짝이 될 수 없었어요.
mistake-marked-second =
    { $turn }턴째 힌트가 그 자리의 { $look ->
        [shape] { $face }
       *[text] ‘{ $face }’
    } 카드를 표시했으니 짝이 될 수 없었어요.
review-steps = 한 턴씩 보기
review-step = { $total }턴 중 { $turn }턴째
review-step-heading = { $total }턴 중 { $turn }턴째.
review-step-field = 턴
review-previous = 이전 턴
review-next = 다음 턴
review-step-cards =
    { $look ->
        [shape] { $first } 카드({ $firstRow }행 { $firstColumn }열) 다음에 { $second } 카드({ $secondRow }행 { $secondColumn }열)를 뒤집었어요.
       *[text] ‘{ $first }’ 카드({ $firstRow }행 { $firstColumn }열) 다음에 ‘{ $second }’ 카드({ $secondRow }행 { $secondColumn }열)를 뒤집었어요.
    }
verdict-hinted = 힌트를 썼어요.
verdict-best = 최선의 수예요.
verdict-lucky = 최선의 수였고 운도 좋았어요.
verdict-unlucky = 최선의 수였지만 운이 없었어요.
review-step-projected = 예상 점수는 { $projected }턴이에요.
review-step-board = { $turn }턴째의 판
review-projection = 예상 점수의 변화
review-projection-about = 턴마다 그때까지의 점수에 기억왕이 앞으로 쓸 턴 수를 더한 값이에요.
review-projection-label = 꺾은선그래프: 예상 점수가 { $par }턴에서 { $score }턴으로 바뀌어요.
review-projection-axis = 예상 점수
review-mistake-mark = 실수
review-spread = 기억왕과 비교하기
standing-usual = 기억왕도 { $share }의 확률로 { $turns }턴 이상 걸려요.
standing-beyond = 기억왕은 거의 언제나 { $turns }턴보다 적게 걸려요.
standing-never = 기억왕은 언제나 { $turns }턴보다 적게 걸려요.
review-closer = 실수를 하나 줄일 때마다 더 가까워져요.
standing-luckiest = 기억왕도 { $turns }턴보다 잘하기는 아주 어려워요.
histogram-label = 내 점수와 기억왕의 점수를 비교한 막대그래프.
histogram-score = 점수
histogram-share = 게임 비율
histogram-yours = 나
histogram-perfect = 기억왕
histogram-range = { $min }~{ $max }
records-title = 기록
records-empty = 게임을 마치면 여기에 나와요.
records-about = 기록은 이 기기에만 남아요. 재도전한 게임, 힌트를 쓴 게임, 비쳐 보기 게임은 따로 표시되고 최고 기록, 평균, 그래프에는 들어가지 않아요.
records-about-fewer = 기록은 이 기기에만 남아요. 재도전한 게임과 힌트를 쓴 게임은 따로 표시되고 최고 기록, 평균, 그래프에는 들어가지 않아요.
records-board = 판
records-missing-deck = 이 기기에 없는 세트
records-games = 게임 수
records-best = 최고
records-average = 평균
records-par = 목표
records-none = –
records-spread = 내 점수
records-trend = 기억 실수로 늘어난 턴
records-trend-about = 운을 뺀 내 실력이에요. 낮을수록 좋아요.
records-trend-label = 첫 게임부터 최근 게임까지, 기억 실수로 늘어난 턴의 꺾은선그래프.
records-trend-axis = 늘어난 턴
records-game = 게임
records-recent = 최근 게임
records-date = 날짜
records-result = 결과
records-marks = 비고
records-opponents = 컴퓨터와의 대결
records-level = 난이도
records-won = 승
records-tied = 무
records-lost = 패
records-home-screen = 이 앱은 브라우저와 따로 기록을 보관해요. 옮기려면 브라우저에서 ‘내보내기’를 누른 뒤 여기서 ‘가져오기’를 누르세요.
records-export = 내보내기
records-import = 가져오기
records-clear = 지우기
records-file = 짝-맞추기-기록.json
records-imported = 게임 { $added }개를 추가했어요. { $repeated }개는 이미 있었어요.
records-not-stored = 브라우저 저장소가 차단되어 이 게임들은 페이지를 닫을 때까지만 남아요.
records-confirm-clear = 모든 기록과 연속 기록을 지울까요? 되돌릴 수 없어요. 사본을 남기려면 먼저 내보내세요.
records-confirm-clear-no-daily = 모든 기록을 지울까요? 되돌릴 수 없어요. 사본을 남기려면 먼저 내보내세요.
records-cleared = 기록을 지웠어요.
