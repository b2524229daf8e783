### Model-translated. Corrections are welcome: see docs/languages.md.
### Tone: warm, short 해요체, with nouns on buttons. An inserted name is followed by a fixed noun or an unchanging particle, so that 은/는, 이/가 and 을/를 never depend on it.
### card: 카드; to turn one: 뒤집다
### pair: 짝 (counted as 쌍)
### turn: 턴; whose go it is: 차례
### miss: 짝이 아님 (틀림)
### hint: 힌트
### deal: 배치
### deck: 카드 세트 (세트)
### board: 판
### par: 목표
### perfect recall: 기억왕 (a player who never forgets)
### luck: 운; memory: 기억
### slip: 실수
### replay: 다시 하기 (the button), 재도전 (a replayed game)
### review: 돌아보기
### records: 기록
### daily puzzle: 일일 퍼즐 (today's: 오늘의 퍼즐); streak: 연속 기록
### modes: 혼자서, 느긋하게, 둘이서, 팀, 비쳐 보기, 컴퓨터
### Learn: 배우기; round: 라운드
### known: 익힘; learning: 배우는 중; due: 복습
### hand out: 나눠 주기
### mark (a grade): 점수
### task: 과제
### word check: 낱말 확인
### class book: 학급 기록부
### hand in: 제출
### pupil: 학생
