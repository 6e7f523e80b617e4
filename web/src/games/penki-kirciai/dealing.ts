import { type Dealing, leftOfDealer, packOf } from "../../model/dealing";

export const dealing: Dealing = {
  pack: () => packOf("23456789TJQKA"),
  packets: () => [2, 3],
  nextDealer: (_, last) => leftOfDealer(last),
};
