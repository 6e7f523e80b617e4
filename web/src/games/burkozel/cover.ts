import { cardsIn } from "../../model/cards";
import { type Cover, described } from "../game";
import descriptor from "./descriptor.json";

export const cover: Cover = { ...described(descriptor), cards: cardsIn("AH TH KH QH 6H") };
