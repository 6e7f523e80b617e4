import { ask, type Lesson, sumUp, tell } from "../../model/lesson";

const NOBODY_OFFERS = "pass pass pass pass";

export const lesson: Lesson = {
  game: "kozel",
  options: {},
  exercises: [
    {
      hands: [
        "AD QS QH JS AC TH 8H KD",
        "7D 7C 9H 7S JD KS JH KC",
        "TD 8C 7H AH QC 9S JC 9D",
        "8D TC KH 8S 9C AS QD TS",
      ],
      table: { dealer: 3, scores: [0, 0], first_deal: true },
      before: NOBODY_OFFERS,
      play: [
        tell("welcome"),
        ask("opening", "AD"),
        "7D TD 8D",
        tell("points"),
        ask("trumps", "QS", { queen: "QH", lower: "JS AC" }),
        "7C 8C TC",
        tell("shamok"),
        "9H 7H KH",
        ask("follow", "TH"),
        ask("cheap", "8H", { trump: "QH JS AC" }),
        "7S AH 8S",
        "QC 9C",
        ask("feed", "AC"),
        "JD",
        tell("enough"),
        "9S AS",
        ask("void", "JS", { queen: "QH" }),
        "KS",
        ask("last-trump", "QH"),
        "JH JC QD",
        ask("last-card", "KD"),
        "KC 9D TS",
        sumUp("penalty"),
      ],
    },
    {
      hands: [
        "QC QS QH QD AS KH 9D 7D",
        "7C JC TS 9S AH 7H AD 8D",
        "JS AC 9C KS 8S TH 8H KD",
        "JH JD TC KC 8C 7S 9H TD",
      ],
      table: { dealer: 0, scores: [0, 2] },
      play: [sumUp("queens")],
    },
    {
      hands: [
        "AS KS AH KH 7D JH 9C TC",
        "TS 8H 7H TD QS QH JD 8C",
        "7C 7S 9S TH 9H AD KD 9D",
        "8S 8D QC QD JC JS AC KC",
      ],
      table: { dealer: 0, scores: [0, 2] },
      play: [
        "pass offer:7C",
        ask("hand-over", "accept:7D", { decline: "decline" }),
        "pass pass",
        "TS 7S 8S",
        ask("gift", "AS"),
        ask("ban", "AH"),
        "7H 9H AC",
        "QC",
        ask("catch", "7C"),
        sumUp("caught"),
      ],
    },
    {
      hands: [
        "8D 7H 9H JS 8S QS AD JC",
        "QH 9S 7D 7C KH JD QC KS",
        "8C JH AS 9C TD TC TS QD",
        "KD AC 9D TH KC AH 7S 8H",
      ],
      table: { dealer: 1, scores: [0, 6] },
      before: `${NOBODY_OFFERS}
        9C KC QS QC  9S AS 7S 8S  JH AC JC QH  KS TS 8H 9H
        QD AH JS 7C  KH 8C TH 7H  TC KD 8D JD  7D TD 9D`,
      play: [ask("level", "AD"), sumUp("eggs")],
    },
    {
      hands: [
        "AH AS AD 7C QC JC JD KC",
        "8H 7S 7D 8C JH TH TS TD",
        "9H 8S 8D QD QH QS KS KH",
        "7H 9S 9D 9C TC JS AC KD",
      ],
      table: { dealer: 2, scores: [0, 6] },
      before: `${NOBODY_OFFERS}
        7H AH 8H 9H  AS 7S 8S 9S  AD 7D 8D 9D  7C 8C QD 9C
        QC JH QH TC  JC TH QS JS  KS AC`,
      play: [ask("sweep", "JD"), "TS", ask("all-eight", "KC"), "TD KH KD", sumUp("lyusya")],
    },
  ],
};
