import { type Dealing, leftOfDealer, packOf } from "../../model/dealing";

export const dealing: Dealing = {
  pack: () => packOf("23456789TJQKA"),
  packets: () => [2, 3],
  undealt: ([turn_up]) => ({ turn_up }),
  nextDealer: (_, last) => leftOfDealer(last),
};
