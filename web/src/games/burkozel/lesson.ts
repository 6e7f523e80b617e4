import { cardsIn } from "../../model/cards";
import { ask, type Lesson, sumUp, tell } from "../../model/lesson";

export const lesson: Lesson = {
  game: "burkozel",
  options: { players: 2 },
  exercises: [
    {
      hands: ["AS KC 9C 7D", "6D AC TC JD"],
      table: {
        dealer: 1,
        scores: [0, 4],
        turn_up: "6H",
        stock: cardsIn(
          "TS QS 8S 7H AD 8C KS TD 7C 6C 6S JS 8D 9S JH 7S KD QC QD JC 9D 8H AH 9H TH QH KH",
        ),
      },
      play: [
        tell("welcome"),
        ask("lead", "AS"),
        "throw:6D",
        tell("thrown"),
        ask("pair", "9C+KC", { one: "9C KC" }),
        "AC+TC",
        tell("covered"),
        "8S+QS",
        ask("beat", "7H+TS"),
        ask("cheap", "7D"),
        "JD AD+TD",
        ask("throw", "throw:7C+8C"),
        "6C",
        ask("seize", "seize:7S+9S+JS+KS"),
        "throw:6C+6S+8D+JH",
        ask("three", "9D+KD+QD", { trump: "AH" }),
        "throw:8H+JC+QC",
        ask("last", "AH+KH+TH"),
        "throw:6H+9H+QH",
        sumUp("penalty"),
      ],
    },
    {
      hands: ["KC JC 8C AD", "7D QS 9H TH"],
      table: {
        dealer: 1,
        scores: [0, 6],
        turn_up: "9C",
        stock: cardsIn(
          "6C 8S AC TC QC 7C TD KD QD JD 9D 8D 6D AH KH QH JH 8H 7H 6H AS TS KS JS 9S 7S 6S",
        ),
      },
      play: [ask("keep", "AD"), "throw:7D", ask("bura", "bura"), sumUp("goat")],
    },
  ],
};
