"""A note sheet in German, Spanish or French recommends shorthand in its own words. They are swapped for English."""

import re
import unicodedata

_WORDS = {
    "lory": "loris?",
    "cuscus": "kuskuse?|couscous",
    "toad": "kroe?ten?|sapos?|crapauds?",
    "python": "piton",
    "comet": "komet(?:en)?|comet[ae]s?",
    "asteroid": "asteroide[ns]?",
    "gas": "gaswolken?|nubes?(?: de gas)?|nuages?(?: de gaz)?|gaz",
    "dwarf": "zwerg(?:planet(?:en)?)?|(?:planetas? )?enanos?|(?:planetes? )?naines?",
    "empty": "(?:erscheint )?leer|(?:parece )?vaci[ao]|(?:semble )?vide",
    "cam": "fotofalle|foto|falle|kamera|camara(?: trampa)?|piege(?: photo)?|photo",
    "target": "peilung|enfoque|ciblage|cible",
    "town": "dorf|pueblo|village",
    "research": "forschung|investigacion|tema|recherche",
    "conference": "konferenz|conferencia",
    "sighting": "sichtung|avistamiento|observation",
    "theory": "theorie|teoria",
    "locate": "orten|localizar|localiser",
    "facts": "startinfos?|datos?|infos?",
    "north": "nord(?:en)?|norte",
    "east": "ost(?:en)?|este?",
    "south": "sud(?:en)?|sur",
    "west": "westen|oeste|ouest",
    "spring": "fruhling|primavera|printemps",
    "summer": "sommer|verano|ete",
    "autumn": "herbst|otono|automne",
    "winter": "invierno|hiver",
    "right": "richtig|correcto|acierto|juste",
    "wrong": "falsch|incorrecto|fallo|faux",
}


def in_english(line: str) -> str:
    """The line as it is, unless it has some of these words."""
    letters = unicodedata.normalize("NFD", line.lower())
    english = bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    for word, translations in _WORDS.items():
        english = re.sub(rf"\b(?:{translations})\b", word, english)
    # "Conférence" differs from English only in its accent.
    return english if english != bare or "conference" in bare else line
