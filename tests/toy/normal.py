from kozyr.rules.actions import verb_of


def choose(view, random):
    """Shows if it can, and otherwise takes the trick if it can."""
    return min(view.legal, key=lambda action: (action != "show", verb_of(action) == "throw"))
