"""What may be a name, and when two names look the same."""

import re
import unicodedata
from functools import cache, lru_cache

from confusable_homoglyphs.utils import load
from sqlalchemy import Connection

from kozyr.club.refusal import Refusal
from kozyr.club.table.seat import DELETED
from kozyr.store.people import Person, members_looking_like

LONGEST_NAME = 32
_JOINERS = "\u200c\u200d"  # Some scripts and many emoji need these.
# Joiners, variation selectors, and the letters and marks that are drawn as nothing.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
# A mark on top of itself, and a dot on a letter that has one. "I" has become "l" by then.
_DOUBLED_MARK = re.compile(r"([\u0300-\u036f])\1+")
_SECOND_DOT = re.compile(r"(?<=[ijl])(\u0328?)\u0307")
_DIRECTION_MARK = "\u200e"  # The library puts these round right-to-left letters.


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if any(unicodedata.category(one) in ("Cc", "Cf", "Cs") for one in name if one not in _JOINERS):
        raise Refusal("bad_name", "A name may not hold invisible or control characters.")
    seen = any(unicodedata.category(one)[0] in "LNSP" for one in _UNSEEN.sub("", name))
    if len(name) > LONGEST_NAME or not seen:
        raise Refusal("bad_name", f"A name needs 1 to {LONGEST_NAME} characters.")
    if name == DELETED:
        raise name_taken()
    return name


@cache
def _prototypes() -> dict[int, str]:
    """The library lists Unicode's confusables both ways round. A prototype has the most."""
    # The library's own module would keep these 7 MB for ever.
    confusables_data = load("confusables.json")  # type: ignore[no-untyped-call]

    def rank(glyph: str) -> tuple[int, int, bool, str]:
        return len(confusables_data.get(glyph, ())), len(glyph), glyph.isascii(), glyph

    prototypes = {}
    for glyph, alike in confusables_data.items():
        if len(letter := glyph.strip(_DIRECTION_MARK)) == 1:
            prototype = max([glyph, *(each["c"] for each in alike)], key=rank)
            prototypes[ord(letter)] = prototype.strip(_DIRECTION_MARK)
    return prototypes


def _skeleton(text: str) -> str:
    # Before decomposing as well as after, which turns a few letters into unlike ones.
    for form in ("NFD", "NFKD"):
        text = unicodedata.normalize(form, text).translate(_prototypes())
    spaced = " ".join(unicodedata.normalize("NFD", text).casefold().split())
    return _SECOND_DOT.sub(r"\1", _DOUBLED_MARK.sub(r"\1", spaced))


@lru_cache(4096)
def looks_of(name: str) -> frozenset[str]:
    """Two names are alike if they share a look. These are stored: a change needs a migration.

    Likeness depends on case: "I" passes for "l", and "В" for "B", but "i" and "в" do not.
    """
    seen = _UNSEEN.sub("", name)
    return frozenset(_skeleton(form) for form in (seen, seen.casefold(), seen.upper()))


def member_named(db: Connection, typed: str) -> Person | None:
    """In any case, and from any keyboard that has the same shapes."""
    try:
        name = clean_name(typed)
    except Refusal:
        return None
    alike = members_looking_like(db, looks_of(name))
    return max(alike, key=lambda one: one.name.casefold() == name.casefold(), default=None)


def name_taken() -> Refusal:
    return Refusal("name_taken", "A member has that name, or one that looks like it.")
