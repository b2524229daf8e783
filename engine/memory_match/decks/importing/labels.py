"""The column labels that people usually write, and the languages that they name."""

import re
from collections.abc import Sequence
from functools import cache

# The labels are grouped by language, because a table's labels are all in one language. "word,
# palabra" is a pair of cards.
_LABELS = (
    "word words term terms vocabulary vocab phrase phrases definition definitions meaning meanings "
    "translation translations front back question questions answer answers prompt response clue "
    "card cards side column pair match text picture pictures image images photo photos file "
    "filename name names caption description label source target foreign native language problem "
    "solution country capital symbol element date year event",
    "palabra palabras término vocabulario definición significado traducción anverso reverso "
    "pregunta respuesta tarjeta texto imagen foto nombre país capital",
    "mot mots terme vocabulaire définition sens traduction recto verso question réponse carte "
    "texte image photo nom pays capitale",
    "wort wörter begriff vokabel vokabeln definition bedeutung übersetzung vorderseite rückseite "
    "frage aufgabe antwort lösung karte text bild foto name land hauptstadt",
    "parola parole termine definizione significato traduzione fronte retro domanda risposta",
    "palavra palavras termo definição significado tradução frente verso pergunta resposta",
    "woord woorden begrip term definitie betekenis vertaling voorkant achterkant vraag antwoord",
    "słowo pojęcie definicja znaczenie tłumaczenie pytanie odpowiedź",
    "слово термин определение значение перевод вопрос ответ",
)
# A single column has fewer possible labels, because there "back" or "year" is more likely to be the
# first card.
_LONE_LABELS = (
    "word words term terms vocabulary vocab phrase phrases front card cards text picture pictures "
    "image images photo photos file filename name names palabra palabras mot mots wort wörter "
    "begriff vokabel vokabeln parola parole palavra palavras woord woorden "
    "question questions answer answers definition definitions translation translations"
)
# These label the columns that a list keeps beside its cards.
_ASIDES = (
    "# id no no. nr nr. number index rank unit lesson chapter week level topic category type tag "
    "tags note notes comment comments example examples sentence pos gender plural reading "
    "pronunciation pinyin romaji kana ipa audio sound image picture photo file date source"
)
_ORDINALS = ("1", "2", "a", "b")
_LANGUAGES = (
    "af afrikaans|am amharic አማርኛ|ar arabic العربية عربي|bg bulgarian български|"
    "bn bengali bangla বাংলা|ca catalan català|cs czech čeština česky|cy welsh cymraeg|"
    "da danish dansk|de german deutsch alemán allemand tedesco alemão duits|el greek ελληνικά|"
    "en english inglés ingles anglais englisch inglese inglês engels engelsk engelska angielski "
    "английский 英語 英语 英文 영어|eo esperanto|"
    "es spanish español espanol castellano espagnol spanisch spagnolo espanhol spaans|"
    "et estonian eesti|eu basque euskara|fa persian farsi فارسی|fi finnish suomi|"
    "fr french français francais francés französisch francese francês frans|ga irish gaeilge|"
    "gd gaelic gàidhlig|gl galician galego|gu gujarati ગુજરાતી|he hebrew עברית|hi hindi हिन्दी हिंदी|"
    "hr croatian hrvatski|hu hungarian magyar|hy armenian հայերեն|id indonesian bahasa_indonesia|"
    "is icelandic íslenska|it italian italiano italien italienisch|ja japanese 日本語|"
    "ka georgian ქართული|ko korean 한국어|la latin latina latein|lt lithuanian lietuvių|"
    "lv latvian latviešu|mi māori maori|ms malay bahasa_melayu|nl dutch nederlands|"
    "no norwegian norsk|pa punjabi ਪੰਜਾਬੀ|pl polish polski|pt portuguese português portugues|"
    "ro romanian română|ru russian русский|sk slovak slovenčina|sl slovenian slovene slovenščina|"
    "so somali soomaali|sq albanian shqip|sr serbian srpski српски|sv swedish svenska|"
    "sw swahili kiswahili|ta tamil தமிழ்|te telugu తెలుగు|th thai ไทย|tl tagalog filipino|"
    "tr turkish türkçe|uk ukrainian українська|ur urdu اردو|vi vietnamese tiếng_việt|"
    "yue cantonese 粵語|zh chinese mandarin 中文 汉语 漢語"
)


def are_labels(cells: Sequence[str]) -> bool:
    """Whether a row reads as the labels of its columns, and not as a pair."""
    if _are_codes(cells):
        return True
    words = [_words(cell) for cell in cells]
    if not all(set(each).difference(_ORDINALS) for each in words):
        return False
    common = {word for each in words for word in each if word not in _tags()}.difference(_ORDINALS)
    if len(cells) == 1:
        return common.issubset(_LONE_LABELS.split())
    first, second = languages_named(cells)
    # "Name, Name" and "German, Deutsch" are translations.
    if words[0] == words[1] or (first == second and not common):
        return False
    return any(common.issubset(labels.split()) for labels in _LABELS)


def is_label(cell: str) -> bool:
    """Whether a cell could name one side of the cards."""
    words = set(_words(cell)).difference(_ORDINALS)
    unknown = words.difference(_tags(), " ".join(_LABELS).split())
    return (bool(words) and not unknown) or cell.lower() in _tags().values()


def is_aside(cell: str) -> bool:
    return cell.lower() == "part of speech" or cell.lower() in _ASIDES.split()


def languages_named(labels: Sequence[str]) -> tuple[str, str]:
    """The BCP 47 tag for each side, or "". A lone column gives both sides its language."""
    if _are_codes(labels):
        return labels[0].lower(), labels[1].lower()
    return _language(labels[0]), _language(labels[-1])


def _language(label: str) -> str:
    named = {_tags()[word] for word in _words(label) if word in _tags()}
    return named.pop() if len(named) == 1 else ""


def _are_codes(cells: Sequence[str]) -> bool:
    """Whether two cells are language codes.

    One must be "en", because many codes are also words: "it, es" is an English word and a German
    one.
    """
    codes = {cell.lower() for cell in cells}
    return len(codes) == 2 and "en" in codes and codes.issubset(_tags().values())


def _words(label: str) -> list[str]:
    """A label's words.

    The part in brackets is dropped from "Spanish (Mexico)", but kept in "Term (Spanish)".
    """
    main, _, aside = label.lower().partition("(")
    if main.strip() in _tags():
        return [main.strip()]
    words = re.sub(r"[_:/*-]|(?=\d)", " ", main).split()
    return words + [word for word in aside.rstrip(")").split() if word in _tags()]


@cache
def _tags() -> dict[str, str]:
    entries = (entry.split() for entry in _LANGUAGES.split("|"))
    return {name.replace("_", " "): tag for tag, *names in entries for name in names}
