"""The words that head the columns of a class list, in the book's languages. They are model-written."""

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
alumno alumna alumnos estudiante alunno alunna alunni studente aluno aluna alunos leerling leerlingen uczen ucznia
uczniowie ziak ziaka ziaci ученик ученика ученици
"""
_WITH_A_NAME = """
first last given family middle full preferred legal display s of the and und des der in et de du l d famille complet y
del completo e do da dell en van volledige i a cele krstne и на собствено
"""
_OTHER = """
class grade form year id number email mail birth gender teacher parent guardian klasse classe clase curso turma klas
groep klasa trieda клас
"""
_NAME_WORDS, _PUPIL_WORDS, _LINKS, _OTHER_WORDS = (set(own.split()) for own in (_NAME, _PUPIL, _WITH_A_NAME, _OTHER))


def plain(heading: str) -> str:
    """Whatever its case, accents and separators."""
    bare = "".join(one for one in unicodedata.normalize("NFKD", heading) if not unicodedata.combining(one))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


def names_the_pupil(heading: str) -> bool:
    words = set(plain(heading).split())
    return bool(words & (_NAME_WORDS | _PUPIL_WORDS)) and words <= _NAME_WORDS | _PUPIL_WORDS | _LINKS


def names_anyone(heading: str) -> bool:
    return names_the_pupil(heading) or bool(set(plain(heading).split()) & _NAME_WORDS)


def is_heading(cells: Sequence[str]) -> bool:
    """One word such as Child or Parent may be a surname, so among other cells it is not enough."""
    rows = [set(plain(cell).split()) for cell in cells if cell]
    known = [words for words in rows if words - _LINKS and words <= _NAME_WORDS | _PUPIL_WORDS | _LINKS | _OTHER_WORDS]
    if len(rows) == 1:
        return any(map(names_the_pupil, cells))
    return len(known) > 1 or any(words & _NAME_WORDS for words in known)
