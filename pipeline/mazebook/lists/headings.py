"""These words head a list or its columns, or sum it up, in the book's languages. They are model-written."""

import re
import unicodedata
from collections.abc import Sequence

_NAME = """
name names forename surname firstname lastname fullname givenname familyname nickname studentname vorname nachname
familienname namen nom noms prenom prenoms nombre nombres apellido apellidos nome nomes cognome sobrenome apelido naam
namen voornaam achternaam roepnaam imie imiona nazwisko meno priezvisko jmeno prijmeni име имена фамилия презиме
"""
_PUPIL = """
student students pupil pupils child children learner learners kids schuler schulerin schulerinnen eleve eleves enfant
alumno alumna alumnos estudiante alunno alunna alunni studente aluno alunos alunas leerling leerlingen uczen ucznia
uczniowie ziak ziaka ziaci ученик ученика ученици
"""
_WITH_A_NAME = """
first last given family middle full preferred legal display s of the and und des der in et de du l d famille complet y
del completo e do da aluna dell en van volledige i a cele krstne и на собствено
"""
_OTHER = """
class grade form year id number email mail birth gender teacher parent guardian klasse classe clase curso turma klas
groep klasa trieda клас
"""
_GROUP = """
class classes school grade year group room register roster period section teacher klasse klassenliste schule gruppe
classe ecole groupe clase curso grupo colegio escuela scuola gruppo turma escola groep klasa grupa szkola szkoła trieda
skupina skola клас група училище
"""
_SUMMARY = """
total totals subtotal grand count average averages median points possible maximum score due date test list girls boys
absent present highest lowest
gesamt summe anzahl durchschnitt liste madchen jungen moyenne effectif filles garcons promedio lista
ninas ninos totale elenco meninas meninos totaal aantal gemiddelde meisjes jongens razem srednia dziewczynki
chlopcy chłopcy spolu pocet priemer zoznam dievcata chlapci общо брой списък момичета момчета
"""
_SPELLING = """
word words spelling spellings vocabulary list wort worter lernworter mot mots palabra palabras parola parole palavra
palavras woord woorden słowo słowa slovo slova дума думи
"""


def plain(heading: str) -> str:
    """Return the heading in lower case, without accents, and with single spaces between its words."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", heading) if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


_NAME_WORDS, _PUPIL_WORDS, _LINKS, _OTHER_WORDS = (
    set(plain(text).split()) for text in (_NAME, _PUPIL, _WITH_A_NAME, _OTHER)
)
_GROUP_WORDS, _SUMMARY_WORDS, _SPELLING_WORDS = (set(plain(text).split()) for text in (_GROUP, _SUMMARY, _SPELLING))
_PUPIL_HEADING = _NAME_WORDS | _PUPIL_WORDS | _LINKS
_LABEL_WORDS = _NAME_WORDS | _PUPIL_WORDS | _GROUP_WORDS | _SUMMARY_WORDS
_NUMBERING = re.compile(r"(?:[#(]?\d{1,4}(?: ?[.):] ?| [-–] )|[-–•*·] |\(?[a-z]\) )(?=[^\d\s_])")
_BARE_NUMBER = re.compile(r"\d{1,4} (?=[^\W\d])")


def names_the_pupil(heading: str) -> bool:
    words = set(plain(heading).split())
    return bool(words & (_NAME_WORDS | _PUPIL_WORDS)) and words <= _PUPIL_HEADING


def says_name(heading: str) -> bool:
    return bool(set(plain(heading).split()) & _NAME_WORDS)


def is_heading(cells: Sequence[str]) -> bool:
    """Return whether this row is a heading. Beside other cells, a single word such as Child may be a surname."""
    filled = [set(plain(cell).split()) for cell in cells if cell]
    known = [words for words in filled if words - _LINKS and words <= _PUPIL_HEADING | _OTHER_WORDS]
    if len(filled) == 1:
        return any(map(names_the_pupil, cells))
    return len(known) > 1 or any(words & _NAME_WORDS for words in known)


def is_a_label(text: str) -> bool:
    """Return whether it is surely no name, as "Class 3B", "Teacher: Ms Lane", "Girls" and "Points Possible" are not."""
    words = plain(text.partition(":")[0]).split()
    words = ["class" if word == "klas" and has_digits(text) else word for word in words]  # Klas is also a name.
    is_known = any(word in _LABEL_WORDS for word in words)
    rest = [word for word in words if not (word in _LABEL_WORDS or word in _LINKS or has_digits(word)) and word[1:]]
    return bool(re.fullmatch(r".*:|\d*[-\s_=*.)]*|#[A-Z/0]+[!?]?", text)) or (is_known and not rest)


def may_be_a_title(text: str) -> bool:
    """Return whether it is a label, or names a group as "Oak School" and "Red group" do."""
    return is_a_label(text) or bool(_GROUP_WORDS & set(plain(text).split()))


def heads_words(text: str) -> bool:
    return bool(words := set(plain(text).split())) and words <= _SPELLING_WORDS


def has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def without_numbering(entries: Sequence[str]) -> list[str]:
    """Take off list numbers and bullets. A number with no stop after it is one only if most entries have such."""
    are_numbered = 2 * sum(bool(_BARE_NUMBER.match(entry)) for entry in entries) > len(entries)
    found = (_NUMBERING.match(entry) or (are_numbered and _BARE_NUMBER.match(entry)) for entry in entries)
    return [entry[number.end() :] if number else entry for entry, number in zip(entries, found)]


def continues_a_heading(cells: Sequence[str]) -> bool:
    """Return whether this is the second row of a heading, as "Last" and "First" are under "Name"."""
    filled = [set(plain(cell).split()) for cell in cells if cell]
    are_parts_of_a_name = len(filled) > 1 and all(words and words <= _LINKS | _NAME_WORDS for words in filled[:2])
    return are_parts_of_a_name and min(map(len, filled[0])) > 2
