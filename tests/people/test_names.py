import pytest

from kozyr.club.people.names import clean_name, looks_of
from kozyr.club.refusal import Refusal


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ona", "ONA"),
        ("Ona", "Оnа"),  # With a Cyrillic О and а.
        ("Ona", "0na"),
        ("Ona", "Ｏｎａ"),
        ("Ona", "O\u200dna\ufe0f"),
        ("Ona", "Ona \u3164"),
        ("Ilona", "llona"),
        ("Marius", "Mar1us"),
        ("Tomas", "Tornas"),
        ("Вера", "Bepa"),
        ("вера", "BEPA"),
        ("Žana", "z\u030cana"),
        ("Straße", "STRASSE"),
        ("Marija", "Mari\u0307ja"),
        ("Marija", "Marij\u0307a"),
        ("Marija", "Mar\u0131\u0307ja"),
        ("Eglė", "Eglė\u0307"),
    ],
)
def test_names_that_look_alike(one, other):
    assert looks_of(one) & looks_of(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Ona", "Она"), ("Ona", "Ana"), ("Šarūnas", "Sarunas"), ("Нина", "Нива"), ("李明", "李朋")],
)
def test_names_that_can_be_told_apart(one, other):
    assert not looks_of(one) & looks_of(other)


def test_stored_looks_stay_as_they_are():
    assert looks_of("Ilma") == {"ilrna", "llrna", "llma"}
    assert looks_of("Вера") == {"bepa", "ʙepa"}


@pytest.mark.parametrize("blank", ["\u3164", "\u2800\u2800"])
def test_a_name_that_is_drawn_as_nothing_is_refused(blank):
    with pytest.raises(Refusal, match="1 to 32"):
        clean_name(blank)
