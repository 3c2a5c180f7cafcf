"""Class lists, as schools export them."""

from pathlib import Path

import pytest

from mazebook import ConfigError
from mazebook.files import Files
from mazebook.lists.headings import is_a_label
from mazebook.lists.names import read_names

PUPILS = ["Ada Lane", "Léa Roy"]


def read(text, *columns, name="names.csv", encoding="utf-8", language="en"):
    Path(name).write_bytes(text.encode(encoding))
    names, warnings = read_names(Path(name), Files(), columns, language)
    return names, list(map(str, warnings))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("between", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Ada Lane/Léa Roy", ()),
        ('|"Ada Lane"|/||/| Léa  Roy|/', ()),
        ("Student Name/Ada Lane/Léa Roy/", ("student name",)),
        ("No.|Pupil|Class/1|Ada Lane|4B/2|Léa Roy|4B/", ()),
        ("Register 2026/ /Student ID|Full name/7|Ada Lane/Student ID|Full name/8|Léa Roy/", ()),
        ("Nachname|Vorname|Note/Lane|Ada|/Roy|Léa|x/", ("vorname", "NACHNAME")),
        ("Last Name|First Name/Lane|Ada/Roy|Léa/", ("first_name,last name",)),
        ("Last Name|First Name/Lane|Ada/Roy|Léa/", ("2,1",)),
        ("Wer|Punkte/Ada Lane|12/Léa Roy|9/", ("1",)),
        ('Who|Notes/Ada Lane|"two/lines"/Léa Roy|/', ("Who",)),
        ("sep=|/Name|Class/Ada Lane|4B/Léa Roy|4B", ()),
    ],
)
def test_every_export_gives_the_same_names(text, columns, between, end):
    assert read(text.replace("|", between).replace("/", end), *columns) == (PUPILS, [])


def test_commas_inside_names():
    assert read('"Novák, Anna",\r\n,\r\nBo,\r\n', encoding="utf-16")[0] == ["Novák, Anna", "Bo"]
    assert read("Name;Class\nLane, Ada;4B\nReed, Bo;4B")[0] == ["Lane, Ada", "Reed, Bo"]
    assert read('Lane, Ada\n"Bo" Reed\t\n', name="names.txt")[0] == ["Lane, Ada", '"Bo" Reed']


@pytest.mark.parametrize(
    ("name", "text", "columns", "told"),
    [
        ("a.csv", "Ann;3b\n", (), r":1: the list has several columns. The columns are 1 \(Ann\), 2 \(3b\). .*--column"),
        ("a.txt", "Ada\tLane\t4B\r\n", (), r"1 \(Ada\), 2 \(Lane\), 3"),
        ("a.csv", "First name,Last name\nAda,Lane", (), r'1 "First name" \(Ada\), 2 "Last name" \(Lane\)'),
        ("a.csv", "Name,Teacher name\nAda,Bo", (), "several columns"),
        ("a.csv", "Name,Class\nAda,4B", ("Pupil",), r':1: there is no single column "Pupil". The columns are 1 "Name"'),
        ("a.csv", "Name,Class\nAda,4B", ("3",), "no single column"),
        ("a.csv", 'Ann\n"Bo\nCy\nDi\n', (), ":2: a quote is never closed"),
        ("a.csv", 'Ann\n"Bo" Reed\n', (), ":2: text follows a closing quote"),
        ("a.rtf", "{\\rtf1\\ansi\nAnn}", (), "rich text. Save it as plain text"),
        ("a.xlsx", "PK\3\4...", (), "workbook that is not whole"),
        ("a.csv", "\n \n", (), "0 names"),
        ("a.csv", "Name\n", (), "0 names"),
    ],
)
def test_an_ambiguous_list_is_refused_with_its_cause(name, text, columns, told):
    with pytest.raises(ConfigError, match=told):
        read(text, *columns, name=name)


def test_no_row_is_dropped_or_guessed_in_silence():
    assert read("Name,Class\nAda,4B\n,4C\n") == (
        ["Ada"],
        ['names.csv:3: "4C" has no name in that column, so no copy is made for it.'],
    )
    for heading in ("Name", "Student Name", "Prénom", "Imię i nazwisko", "Ученик"):
        names, warnings = read(f"Oak School\n{heading}\nAda\n")
        assert names == ["Ada"] and len(warnings) == 2 and f'"{heading}" is taken as a heading' in warnings[1]
    assert read("Child,Julia\nLane,Ada\n", "2,1")[0] == ["Julia Child", "Ada Lane"]
    assert '"Wer, Wo" is taken as a pupil' in read("Wer,Wo\nAda,Ulm\n", "1")[1][0]


@pytest.mark.parametrize(
    ("name", "text", "pupils", "named"),
    [
        ("a.txt", "Anna\nBen\nCarl\n\nStudents\nDora\nEve", "Anna Ben Carl Dora Eve", [1, 2, 3, 5]),
        ("a.txt", "Anna\n\nPupils\nBen", "Anna Ben", [1, 3]),
        ("a.txt", "Class 3B\nAnna\nBen", "Anna Ben", [1]),
        (
            "a.txt",
            "Ms Lane’s class\nTeacher: Ms Lane\nGirls\nAnna\nBoys:\nMax\n-----\nTotal: 2",
            "Anna Max",
            [1, 2, 3, 5, 7, 8],
        ),
        ("a.txt", "1. Anna\n2) Ben\n3.Carl\n4 - Dora\n• Eve", "Anna Ben Carl Dora Eve", []),
        ("a.csv", "```csv\nName,Seat\nAnna,1\n```", "Anna", []),
        ("a.txt", "a) Anna\nb) Ben", "Anna Ben", []),
        ("a.txt", "1. Anna\n2. Ben\n3. Cy\n4.\n5. ____", "Anna Ben Cy", [4, 5]),
        ("a.txt", "Klas 3B\nKlas\nAluna\nSuma\n#N/A\nHighest", "Klas Aluna Suma", [1, 5, 6]),
        ("a.txt", "Anna\n?ukasz\nBo,Cy,Di", "Anna ?ukasz Bo,Cy,Di", [2, 3]),
        ("a.txt", "1 Anna\n2 Ben", "Anna Ben", []),
        ("a.txt", "1.\tAnna\n2.\tBen", "Anna Ben", []),
        ("a.txt", "Otters\n1. Anna\n2. Total", "Otters Anna Total", [1]),
        ("a.txt", "Anna\nAnna2\nBen", "Anna Anna2 Ben", [2]),
        ("a.txt", "Group1\nGroup2\n3", "Group1 Group2 3", []),
        ("a.csv", "Name,Class\nAnna,3B\nBen,3B\nTotal,2", "Anna Ben", [4]),
        ("a.csv", "Name,Mark\nRed group,\nAnna,7\nBen,\nClass average,7", "Anna Ben", [2, 5]),
        ("a.csv", "Anna,3B\nName,Class\nBen,3C", "Anna Ben", [1]),
        ("a.csv", "Class,3B\nName,Seat\nBen,3", "Ben", []),
        ("a.csv", 'Student,ID,Score\n    Points Possible,,10\nNia,11,9\n"Student, Test",12,', "Nia", [2, 4]),
    ],
)
def test_only_pupils_get_a_copy_and_every_doubtful_line_is_named(name, text, pupils, named):
    names, warnings = read(text, name=name)
    assert (names, [int(warning.split(":")[1]) for warning in warnings]) == (pupils.split(), named)


@pytest.mark.parametrize(
    ("language", "code_page", "names"),
    [
        ("en", "cp1252", ["Jürgen", "Zoë"]),
        ("fr", "cp1252", ["Léa", "Benoît", "Zoé Lebœuf"]),
        ("sk", "cp1250", ["Ľubica", "Žofia Šťastná"]),
        ("pl", "cp1250", ["Łucja", "Staś"]),
        ("bg", "cp1251", ["Иван", "Яна"]),
    ],
)
def test_excels_plain_csv_is_read_in_the_code_page_of_the_books_language(language, code_page, names):
    for encoding in (code_page, "utf-8", "utf-8-sig", "utf-16"):
        for text in ("Name;Klasse\r\n" + "".join(f"{name};3b\r\n" for name in names), "\n".join(names)):
            assert read(text, encoding=encoding, language=language) == (names, [])


@pytest.mark.parametrize("language", ["en", "sk", "bg"])
def test_utf_8_is_never_taken_for_a_code_page(language):
    for name in ("Ученик Я", "Иван", "Ω", "Ñ", "Žofia", "ليلى", "é"):
        assert read(f"Ann\n{name}x", language=language)[0] == ["Ann", f"{name}x"]


def test_a_heading_of_two_rows():
    text = "No.,Student Name,,Mark\n,Last,First,\n1,Lane,Ada,7\n2,Roy,Léa,8"
    assert read(text, "3,2") == read(text, "First name", "Last name") == (PUPILS, [])
    with pytest.raises(ConfigError, match='2 "Last name"'):
        read(text)


@pytest.mark.parametrize("label", ["Брой", "Chłopcy", "Szkoła", "Średnia", "Mädchen", "Dievčatá"])
def test_a_label_is_known_as_its_language_spells_it(label):
    assert is_a_label(label)
