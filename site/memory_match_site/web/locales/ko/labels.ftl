labels-word = 단어, 낱말, 용어, 어휘, 표현, 영단어
labels-meaning = 뜻, 의미, 정의, 번역, 해석
labels-picture = 그림, 사진, 이미지, 파일
labels-side = 앞면, 질문, 문제, 답, 정답, 대답, 카드, 텍스트, 이름
labels-other = 뒷면, 언어, 나라, 국가, 수도, 날짜, 설명, 유의어, 반의어, 반대말
labels-aside = no, 번호, 순번, 단원, 과, 주차, 수준, 주제, 분류, 품사, 메모, 비고, 예, 예문, 발음, 소리
labels-languages = 한글=ko, 우리말=ko
