import { cardsIn } from "../../model/cards";
import { type Cover, described } from "../game";
import descriptor from "./descriptor.json";

export const cover: Cover = {
  ...described(descriptor),
  family: "spoil-five",
  cards: cardsIn("5S JS AH AS KD"),
};
