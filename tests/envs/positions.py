"""Prepared deals."""


def kozel(*hands, actions=""):
    return {
        "game": "kozel",
        "options": {"cards": 24},
        "dealer": 3,
        "hands": [hand.split() for hand in hands],
        "actions": actions.split(),
    }


HANDED_OVER = kozel(
    "JD AH TH KH AS TS",
    "QC QS JC 7H 7S AD",
    "7C QH JS KS TD KD",
    "QD JH AC TC KC 7D",
    actions="offer:JD accept:KS pass pass pass AH 7H",
)
FOUR_QUEENS = kozel(
    "QC QS QH QD AS TS", "JD AH JC 7H 7S AD", "7C TH JS KS TD KD", "KH JH AC TC KC 7D"
)
QUEEN_LED = kozel(
    "QC AH TH KH AS TS",
    "7C JD JC 7H 7S AD",
    "QS QH JS KS TD KD",
    "QD JH AC TC KC 7D",
    actions="pass pass pass pass QC",
)
ROBBED = {
    "game": "penki-kirciai",
    "dealer": 1,
    "hands": [["AS", "KD", "9H", "4C", "TC"], ["JS", "2D", "7D", "KH", "3C"]],
    "turn_up": "9S",
    "actions": ["rob:TC", "KD"],
}
