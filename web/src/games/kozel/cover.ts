import { cardsIn } from "../../model/cards";
import { type Cover, described } from "../game";
import descriptor from "./descriptor.json";

export const cover: Cover = { ...described(descriptor), cards: cardsIn("7C QC QS JH AD") };
