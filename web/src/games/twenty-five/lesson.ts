import { ask, type Lesson, sumUp, tell } from "../../model/lesson";

export const lesson: Lesson = {
  game: "twenty-five",
  family: "spoil-five",
  options: { sides: 2 },
  exercises: [
    {
      hands: ["AH 9D AD 3C 9C", "KS 6D 5D 8C 4H", "7S 3D 2D 7C 2H", "9S 4D QD 6C KC"],
      table: { dealer: 0, scores: [0, 0], turn_up: "8S" },
      play: [
        tell("welcome"),
        tell("trumps"),
        "KS 7S 9S",
        ask("top", "AH"),
        tell("taken"),
        ask("red", "9D", { ace: "AD" }),
        "6D 3D 4D",
        ask("ace", "AD"),
        "5D 2D QD",
        "6C",
        ask("black", "3C"),
        "8C 7C",
        ask("last", "9C"),
        "4H 2H KC",
        sumUp("fifteen"),
      ],
    },
    {
      hands: ["AD 4D 4C TC 6H", "7C 5D 9S KH QH", "8C 2D KS 3H 2S", "KC 8D 8S 9H 7H"],
      table: { dealer: 1, scores: [15, 10], turn_up: "JD" },
      play: [
        "8C KC",
        ask("rob", "rob:TC", { stronger: "rob:4C", keep: "rob:AD rob:4D rob:6H" }),
        ask("trump-it", "4D", { follow: "4C" }),
        "7C",
        ask("best", "JD", { ace: "AD" }),
        "5D 2D 8D",
        tell("five"),
        "9S KS 8S",
        ask("partner", "4C", { trump: "AD" }),
        sumUp("won"),
      ],
    },
  ],
};
