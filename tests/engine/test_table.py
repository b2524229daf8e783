import csv
import io

import pytest
from babel import Locale
from hypothesis import given
from hypothesis import strategies as st

from memory_match.decks.deck import MAX_PAIRS
from memory_match.decks.importing.cells import MAX_TABLE_CHARACTERS, split_text
from memory_match.decks.importing.reading import Reading
from memory_match.decks.importing.table import read_table
from memory_match.decks.text import tidy_lines
from memory_match.errors import Refusal
from memory_match_site.messages import LOCALES, Messages, explain
from memory_match_site.messages import read as read_messages

ANIMALS = [("dog", "perro"), ("cat", "gato")]


def read(text, kind="", **choices):
    return read_table(split_text(text, Reading(**choices), kind), Reading(**choices))


def pairs(text, kind="", **choices):
    return [(first, second) for _, first, second in read(text, kind, **choices).rows]


@pytest.mark.parametrize(
    "text",
    [
        *(f"dog{mark}perro\ncat{mark}gato" for mark in ("\t", ";", ",", ", ", "; ", " ,", "，")),
        *(f"dog{mark}perro\ncat{mark}gato" for mark in (" - ", " – ", " = ", "=", ": ", " -> ")),
        "\ufeffdog,perro\r\ncat,gato\r\n",
        "dog,perro\rcat,gato\r",
        '"dog", "perro" \n "cat","gato"',
        ",dog,perro,,\n,,,,\n  \n,cat,gato,,\n,,,,\n",
        "dog,perro\t\ncat,gato",
        "dog\t\tperro\ncat\t\tgato",
        "dog\t\tperro\ncat\tgato",
        *("dog\tperro\n\tcat\tgato", "dog\tperro\t\ncat\t\tgato", "dog,perro,\n,cat,gato"),
        *(f"1. {m}dog{m} – perro\n2. cat – {m}gato{m}" for m in ("*", "**", "***", "_", "`")),
        "- **dog:** perro\n- **cat**: gato",
        "| A | B |\n|-|-|\n| *dog* | perro |\n| cat | _gato_ |",
        *(f"dog{mark}perro\ncat{mark}gato" for mark in (" /// ", "::", "     ", "، ", "、")),
        "dog,perro;cat,gato;",
        "dog,perro///cat,gato",
        *(f"dog{mark}perro\ncat{mark}gato" for mark in ("\u3000", "\uff1a")),
        *(f"{mark}dog – perro\n{mark}cat – gato" for mark in ("•\t", "- ", "* ")),
        *(f"Pets\n1{mark}dog: perro\n2{mark}cat: gato" for mark in (".\t", ". ", ") ")),
        "No.\tEnglish\tSpanish\n1.\tdog\tperro\n2.\tcat\tgato",
        "#separator:Comma,\n#html:false,\ndog,perro\ncat,gato",
        '"#separator:tab";\ndog;perro\ncat;gato',
        "#separator:tab\n#columns:Q\tA\ndog\tperro\ncat\tgato",
        "dog,perro,noun\ncat,gato,",
        "dog;perro\t\ncat\t;gato\ndog;perro\t\ndog;perro\t",
        "pets;dog;perro;3\npets;cat;gato;3",
        "dog\t[sound:1.mp3]\tperro [sound:2.mp3]\ncat\t[sound:3.mp3]\tgato",
        "Made by,Ana\nTerm,Definition\ndog,perro\ncat,gato",
        "Class 4;Term 2;Ms Ruiz\nNo;Inglés;Español\n1;dog;perro\n2;cat;gato",
        "# Pets\n\nBeast | Bicho\n:-- | --:\n**dog** | `perro`\n\n| A | B |\n|-|-|\n| cat | gato |",
        "| | |\n|---|---|\n| dog | perro |\n| cat | gato |",
        "Word\t\tMeaning\ndog \t \t\tperro\t\ncat\tgato",
        "English\tSpanish\tNotes\ndog\tperro\nowl\t\tlater\ncat\tgato",
        "1,dog,perro\n2,cat,gato",
        "dog\tperro\tA dog barks.\ncat\tgato",
        "No.,Unit,English,Notes,Spanish\n1,3,dog,pet,perro\n2,3,cat,pet,gato",
        "Word,Image,Part of speech,Translation\ndog,d,noun,perro\ncat,c,noun,gato",
        "Kanji,Reading,English\ndog,x,perro\ncat,y,gato",
        "Quiz\nBy Ana\nQuestion,Answer\ndog,perro\nQuestion,Answer\ncat,gato",
        "sep=~\ndog~perro\ncat~gato",
        "```csv\ndog,perro\ncat,gato\n```",
        "| Front | Back |\n|---|:---:|\n| dog | perro |\n| cat | gato |",
        "#separator:Pipe\n#guid column:1\n#tags column:4\nx1|dog|perro|pets\nx2|cat|gato|",
        "#separator:tab\n#html:true\n<b>dog</b>\tperro&nbsp;[sound:a.mp3]\ncat<br>\tgato",
    ],
)
def test_the_same_pairs_however_they_are_saved(text):
    assert pairs(text) == ANIMALS


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("1,5;3/2\n2,5;5/2", "", [("1,5", "3/2"), ("2,5", "5/2")]),
        ("Halves, etc\n1,5;3/2\n2,5;5/2", "csv", [("1,5", "3/2"), ("2,5", "5/2")]),
        ("a, b\tc; d\ne, f\tg; h", "", [("a, b", "c; d"), ("e, f", "g; h")]),
        ('dog,"perro;can"\ncat,"gato;minino"', "", [("dog", "perro;can"), ("cat", "gato;minino")]),
        ("7 - 3 = 4\n9 - 1 = 8", "", [("7 - 3", "4"), ("9 - 1", "8")]),
        ("7 - 3,4\n9 - 1,8", "csv", [("7 - 3", "4"), ("9 - 1", "8")]),
        ("1/2 = 0,5\n1/4 = 0,25", "", [("1/2", "0,5"), ("1/4", "0,25")]),
        ("a - big, huge\nHund, -e - dog", "", [("a", "big, huge"), ("Hund, -e", "dog")]),
        ("1. Mai,May\n3. Oktober,Oct", "", [("1. Mai", "May"), ("3. Oktober", "Oct")]),
        ("1. Mai,May\n2. Mai,Day", "csv", [("1. Mai", "May"), ("2. Mai", "Day")]),
        ("- 3,a\n- 4,b", "", [("- 3", "a"), ("- 4", "b")]),
        ("2,4\n3,9", "csv", [("2", "4"), ("3", "9")]),
        ("2 x 2,4\n3 x 3,9", "csv", [("2 x 2", "4"), ("3 x 3", "9")]),
        ("2 * 3 * 4\t__init__\n*a* *b*\t_ _", "", [("2 * 3 * 4", "__init__"), ("*a* *b*", "_ _")]),
        ("|A|B|\n|-|-|\n|2 ** 3 ** 2|2**3**2|", "", [("2 ** 3 ** 2", "2**3**2")]),
        ("t-shirt - top\nyes - sí, claro", "", [("t-shirt", "top"), ("yes", "sí, claro")]),
        (
            '"To be" or not,ser\n5" nail,clavo',
            "",
            [('"To be" or not', "ser"), ('5" nail', "clavo")],
        ),
        ('"open,abierto\nsay,"""hi"""', "", [('"open', "abierto"), ("say", '"hi"')]),
        ('"open,a\ncat,b\nnail,5"', "", [('"open', "a"), ("cat", "b"), ("nail", '5"')]),
        ('a\t"open\nb\tcat\nc\t5"', "", [("a", '"open'), ("b", "cat"), ("c", '5"')]),
        (
            '"sing\nsang",chanter\ngo,"aller\nva, vas"',
            "",
            [("sing\nsang", "chanter"), ("go", "aller\nva, vas")],
        ),
        ("<b>a</b>,&amp;\n#1,one", "", [("<b>a</b>", "&amp;"), ("#1", "one")]),
    ],
)
def test_punctuation_inside_a_card_stays_there(text, kind, expected):
    assert pairs(text, kind=kind) == expected


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("hello\nyes, please\nthanks\nbye", "", ["hello", "yes, please", "thanks", "bye"]),
        ('"yes, please"\n"no, thanks"', "", ["yes, please", "no, thanks"]),
        ("Paris, France\nRome, Italy", "tsv", ["Paris, France", "Rome, Italy"]),
        ("7 - 3\n9 - 1", "csv", ["7 - 3", "9 - 1"]),
        ("10\n100\n1,000", "tsv", ["10", "100", "1,000"]),
        ("10:30\n11:45", "", ["10:30", "11:45"]),
        ("l’eau\nl’air\nt-shirt", "", ["l’eau", "l’air", "t-shirt"]),
        ("3 × 4\n1/2\n3/4", "", ["3 × 4", "1/2", "3/4"]),
        ("dog,\ncat,", "csv", ["dog", "cat"]),
        ("dog\nbig\tcat\nowl\nhen", "csv", ["dog", "big cat", "owl", "hen"]),
        ("English\nFrench\nGerman", "", ["English", "French", "German"]),
        ("back\nknee", "", ["back", "knee"]),
        ("Answer\ndog\ncat", "", ["dog", "cat"]),
        ("Pets\n\nWord\ndog\ncat", "", ["dog", "cat"]),
    ],
)
def test_one_column_gives_twins(text, kind, expected):
    table = read(text, kind=kind)
    assert table.twins
    assert [row[1:] for row in table.rows] == [(card, "") for card in expected]


@pytest.mark.parametrize(
    ("labels", "languages"),
    [
        ("Term,Definition", ("", "")),
        ("FRONT ,back:", ("", "")),
        ("Side A,Side B", ("", "")),
        ("word1,word2", ("", "")),
        ("Palabra,Traducción", ("", "")),
        ("English,Spanish", ("en", "es")),
        ("Inglés,Español", ("en", "es")),
        ("日本語,Tiếng Việt", ("ja", "vi")),
        ("Word,Spanish (Mexico)", ("", "es")),
        ("English word,Term (Welsh)", ("en", "cy")),
        ("en,es", ("en", "es")),
        ("Mot anglais,Traduction française", ("en", "fr")),
        ("Word in English,Meaning in French", ("en", "fr")),
        ("Английское слово,Русский перевод", ("en", "ru")),
        ("英语单词,日语意思", ("en", "ja")),
        ("Key term,Short definition", ("", "")),
        ("KELİME,ANLAMI", ("", "")),
        ("Bahasa Inggris,Bahasa Spanyol", ("en", "es")),
        ("Po angielsku,Po hiszpańsku", ("en", "es")),
        ("Англійська мова,Іспанська мова", ("en", "es")),
        ("الكلمة,المعنى", ("", "")),
        ("영어,스페인어", ("en", "es")),
    ],
)
def test_usual_labels_are_a_header(labels, languages):
    table = read(f"{labels}\ndog,perro\ncat,gato")
    assert table.header == [label.strip() for label in labels.split(",")]
    assert (table.languages, table.rows) == (languages, [(2, "dog", "perro"), (3, "cat", "gato")])


@pytest.mark.parametrize(
    "first",
    [
        *("word,palabra", "question,Frage", "name,Name", "German,Deutsch", "it,es", "a,b"),
        *("back,dos", "image,picture", "word,term", "week,year", "ewe,brebis"),
        *("a French word,un mot français", "English tea,French toast", "long term,short term"),
    ],
)
def test_a_first_pair_that_resembles_labels_is_kept(first):
    assert pairs(f"{first}\ndog,perro\ncat,gato") == [tuple(first.split(",")), *ANIMALS]


@pytest.mark.parametrize("tag", sorted(folder.name for folder in LOCALES.iterdir()))
def test_every_language_has_its_labels_and_its_names_for_languages(tag):
    said = Messages(tag, read_messages([LOCALES / tag / "labels.ftl"])).say
    usual = [said(f"labels-{role}").split(",")[0] for role in ("word", "meaning")]
    names = [Locale(tag).languages[each] for each in ("fi", "vi")]
    assert read("\t".join(usual) + "\ndog\tperro").header == usual
    assert read("\t".join(names) + "\ndog\tperro").languages == ("fi", "vi")


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Sum,Total\n2 + 2,4\n3 + 3,6\n4 + 4,8", ("2 + 2", "4")),
        ("Zeichen,Sinn\n山,Berg\n河,Fluss\n花,Blume", ("山", "Berg")),
        ("Sor;Angol;Magyar\n1;dog;kutya\n2;cat;macska\n3;owl;bagoly", ("dog", "kutya")),
        ("Beast,Snap\ndog,a.png\ncat,b.png\nowl,c.png", ("dog", "a.png")),
    ],
)
def test_a_first_row_unlike_its_column_is_labels(text, first):
    assert pairs(text)[0] == first


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        (
            "ice cream 冰淇淋\nrun v. 跑，经营",
            "",
            [("ice cream", "冰淇淋"), ("run", "v. 跑，经营")],
        ),
        (
            "стол table\nкак дела? how are you?",
            "",
            [("стол", "table"), ("как дела?", "how are you?")],
        ),
        ("물 water\n큰 불 big fire", "csv", [("물", "water"), ("큰 불", "big fire")]),
        (
            "pear [peə] 梨\nfig 无花果",
            "",
            [("pear [peə]", "梨"), ("fig", "无花果")],
        ),
        ("a | b, c\nd | e", "csv", [("a", "b, c"), ("d", "e")]),
        ("|x|,size\n|-3|,3", "csv", [("|x|", "size"), ("|-3|", "3")]),
        ("|A|B|\n|-|-|\n|a \\| b|or|", "", [("a | b", "or")]),
        (
            "a\t\t\tb\t(note)\nlong\t\tc\nlonger\td",
            "tsv",
            [("a", "b"), ("long", "c"), ("longer", "d")],
        ),
        ("a - b\nc - d - e\nf - g", "", [("a", "b"), ("c", "d - e"), ("f", "g")]),
        ("a,b\nyes, please,sí\nf,g", "csv", [("a", "b"), ("yes, please", "sí"), ("f", "g")]),
    ],
)
def test_a_row_whose_meaning_is_plain_is_taken(text, kind, expected):
    assert pairs(text, kind) == expected


@pytest.mark.parametrize(
    ("row", "why"),
    [("owl,búho,lechuza", "unclear"), ("owl," + "o" * 201, "long"), ("{{c1::Owls}} fly,", "cloze")],
)
def test_one_odd_row_is_left_out_and_spares_the_rest(row, why):
    table = read(f"dog,perro\n{row}\ncat,gato")
    assert [each[1:] for each in table.rows] == ANIMALS
    assert [each[:2] for each in table.left_out] == [(2, why)]


@pytest.mark.parametrize(
    "text", ["dog\tperro\nfish\tpez\tpescado\ncat\tgato", "梨 pear\n苹果 apple 桃 peach\n山 hill"]
)
def test_a_row_with_a_cell_too_many_is_listed(text):
    assert [each[:2] for each in read(text).left_out] == [(2, "unclear")]


@pytest.mark.parametrize("kind", ["", "csv"])
@pytest.mark.parametrize("row", ["1/2 0,5", "bread 1,50 €", "one thousand 1,000", "1,5 kg flour"])
def test_a_comma_that_may_be_in_a_number_is_asked_about(row, kind):
    with pytest.raises(Refusal, match="table_unknown_separator"):
        read(f"{row}\n{row}", kind)


def test_the_flag_overrules_either_way():
    assert pairs("Animal,Bicho\ndog,perro\ncat,gato", header=True) == ANIMALS
    assert pairs("front,back\nup,down", header=False) == [("front", "back"), ("up", "down")]


def test_opposites_further_down_are_a_pair():
    assert pairs("up,down\nfront,back") == [("up", "down"), ("front", "back")]
    assert pairs("up,down\nword,meaning") == [("up", "down"), ("word", "meaning")]


def test_headings_repeats_and_half_filled_rows_are_left_out_and_listed_by_row():
    table = read(
        'Pets;;\n\nEnglish;Spanish\nPart 1\n"big\ndog";perro\n\ncat;\nowl;búho\n;pez\nowl;búho'
    )
    assert (table.title, table.header, table.languages) == (
        "Pets",
        ["English", "Spanish"],
        ("en", "es"),
    )
    assert table.rows == [(5, "big\ndog", "perro"), (8, "owl", "búho")]
    assert table.left_out == [
        (4, "alone", "Part 1"),
        (7, "alone", "cat"),
        (9, "alone", "pez"),
        (10, "repeat", "owl"),
    ]


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ("2<sup>3</sup>", "2³"),
        ("x<sup>1/2</sup>", "x^(1/2)"),
        ("CO<sub>2</sub>", "CO₂"),
        ("<ruby>雨<rp>(</rp><rt>あめ</rt><rp>)</rp></ruby>", "雨 (あめ)"),
        ("<div>fast</div><div>quick<br></div>", "fast\nquick"),
        ("caf&eacute; &amp;lt; &#8364;", "café &lt; €"),
        ("1 < 2<style>b {}</style>", "1 < 2"),
    ],
)
def test_declared_markup_becomes_what_it_shows(cell, shown):
    assert pairs(f"#separator:tab\n#html:true\n{cell}\ta\nb\tc")[0] == (shown, "a")


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        ("dog\nperro\n\ncat\ngato", {"separator": "lines"}, ANIMALS),
        ("Pets\n\ndog\nperro\n\nowl\n\ncat\ngato", {"separator": "lines"}, ANIMALS),
        ("dog\n\nperro\n\ncat\n\ngato", {"separator": "lines"}, ANIMALS),
        ("dog (perro)\ncat (gato) ", {"separator": "brackets"}, ANIMALS),
        ("dog ...... perro\ncat…gato", {"separator": "dots"}, ANIMALS),
        ("1.\tfirst\n2.\tnext", {"separator": "tab"}, [("1.", "first"), ("2.", "next")]),
        ("dog/perro\ncat/gato", {"separator": "/"}, ANIMALS),
        ("dog perro\ncat gato", {"separator": "space"}, ANIMALS),
        ("a, b\nc, d", {"separator": "none"}, [("a, b", ""), ("c, d", "")]),
        ("perro,x,dog\ngato,y,cat", {"columns": ("3", "A")}, ANIMALS),
        ("Bicho,x,Beast\nperro,x,dog\ngato,y,cat", {"columns": ("beast", "Bicho")}, ANIMALS),
        ("dog,perro,can\ncat,gato", {"columns": ("1", "2")}, ANIMALS),
        ("<b>dog</b>\tperro\ncat\tgato&nbsp;", {"html": True}, ANIMALS),
        ("a\tone\ntwo\nb\tthree", {"continued": True}, [("a", "one\ntwo"), ("b", "three")]),
    ],
)
def test_a_choice_overrules_the_guess(text, choices, expected):
    assert pairs(text, **choices) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\nc,d,e\nf,g\nh,i,j", "Which two columns"),
        ("go - went - gone\nsee - saw - seen", "Which two columns hold the cards? 1: “go”, “see”;"),
        ("English,French,Italian\ncat,chat,gatto\ndog,chien,cane", "Which two columns"),
        ("English,Spanish,Notes\ndog,,a pet\ncat,,soft\nowl,búho,wise", "Which two columns"),
        ("English,Spanish,Hint\ndog,,a pet\ncat,,soft\nowl,búho,wise", "Which two columns"),
        ("1066,Hastings,England\n1415,Agincourt,France", "Which two columns"),
        ("苹果 apple 香蕉 banana\n梨 pear 桃 peach", "Which two columns"),
        ("pear n.梨;梨树\nrun v.跑;经营", "Row 1 could be split at “;”, or at the space"),
        ('{"dog": "perro",\n "cat": "gato"}', "That is JSON"),
        ('```json\n[["dog", "perro"], ["cat", "gato"]]\n```', "That is JSON"),
        ("yes, please\nhello\nno, thanks", "Row 2 has no “,”, but row 1 does"),
        ("1,000\n2,500", "Row 1, “1,000”, could be one number"),
        ("7 - 3, 4\n9 - 1, 8", "Row 1 could be split at “,” or at “-”"),
        ("x + 1 = 3, 2\n2x = 8, 4", "Row 1 could be split at “,” or at “=”"),
        ("dog (perro)\ncat (gato)", "Most rows have “( )”"),
        ("dog ..... perro\ncat ... gato", "Most rows have “…”"),
        ("dog,perro\ncat\nowl\nhen", "Row 2 has no “,”, but row 1 does"),
        ("dog/perro\ncat/gato", "Most rows have “/”"),
        ("#html:true\nBees make {{c1::honey}}.\t", "Row 2 is a cloze note"),
    ],
)
def test_an_unclear_table_is_refused_with_its_row_and_cause(text, message):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert explain(refused.value).startswith(message)


def test_alternate_lines_that_do_not_pair_up_are_refused():
    with pytest.raises(Refusal) as refused:
        read("dog\nperro\n\ncat\nowl\nbúho", separator="lines")
    assert explain(refused.value).startswith("Rows 4 to 6 don’t make whole pairs")


@pytest.mark.parametrize("text", ["", " \n\n", ",,\n,,", "Term,Definition"])
def test_a_table_may_have_no_pairs(text):
    assert read(text).rows == []


def test_the_limits():
    full = "Big\nTerm,Definition\n" + "".join(f"a{n},b{n}\n" for n in range(MAX_PAIRS))
    assert len(read(full + ",\n" * MAX_TABLE_CHARACTERS).rows) == MAX_PAIRS
    with pytest.raises(Refusal, match="deck_too_large"):
        read(full + "one,more")
    with pytest.raises(Refusal, match="table_too_long"):
        read("x" * (MAX_TABLE_CHARACTERS + 1))


@pytest.mark.parametrize("cell", ["a,", "a\t", "a;", "a - "])
def test_a_row_of_too_many_cells_is_refused(cell):
    with pytest.raises(Refusal) as refused:
        read(cell * 2000 + "z")
    assert explain(refused.value).startswith("Row 1 has more than 1,000 cells")


def test_a_long_line_may_be_padding_or_a_whole_list():
    assert pairs(f"dog,perro{',' * 16_382}\ncat,gato") == [("dog", "perro"), ("cat", "gato")]
    assert len(read("".join(f"a{n},b{n};" for n in range(MAX_PAIRS))).rows) == MAX_PAIRS
    # Searching on from each of these marks for another pair would take a quarter of an hour.
    assert read("dog,perro" + ";" * 10**6, separator="comma").left_out == [(1, "long", "dog")]


CARDS = st.text(' ,;"-=\néxy', max_size=8).map(lambda text: f"z{text}z")


@given(
    st.lists(
        st.tuples(CARDS, CARDS), min_size=2, max_size=5, unique_by=lambda row: tidy_lines(row[0])
    ),
    st.sampled_from(",;\t"),
)
def test_quoted_cells_come_back_as_a_spreadsheet_wrote_them(rows, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(rows)
    assert pairs(saved.getvalue()) == [tuple(map(tidy_lines, row)) for row in rows]
