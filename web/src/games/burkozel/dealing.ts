import { PLAY, verbOf } from "../../model/cards";
import { type Dealing, type Position, packOf } from "../../model/dealing";

/** Whoever took the last trick or showed bura. The verbs are enough to tell, since a play beats. */
function nextLeader({ dealer, hands, actions = [] }: Position): number {
  const seats = hands.length;
  let turn = (dealer + 1) % seats;
  let [heading, laid] = [turn, 0];
  for (const verb of actions.map(verbOf)) {
    if (verb === "bura") return turn;
    if (verb === PLAY || verb === "seize") heading = turn;
    laid = verb === "seize" ? 1 : (laid + 1) % seats;
    turn = laid ? (turn + 1) % seats : heading;
  }
  return heading;
}

export const dealing: Dealing = {
  pack: () => packOf("6789TJQKA"),
  packets: () => [1, 1, 1, 1],
  undealt: ([turn_up, ...stock]) => ({ turn_up, stock }),
  nextDealer: (_, last) => (nextLeader(last) + last.hands.length - 1) % last.hands.length,
};
