import { about } from "../../model/about";
import { cardsIn, type Suit, suitOf, verbOf } from "../../model/cards";
import { hasBeenDealt } from "../../model/moment";
import { mySide, playersOf, sidesFromMine } from "../../model/names";
import { pointsOf, type Scene } from "../../model/scene";
import { gainOf, scoresOn } from "../../model/scores";
import type { EndedDeal, Sight, TableView } from "../../platform/api/types";
import { t } from "../../platform/language";
import { mention } from "../../ui/cards/card-words";
import { described, type Game, type Outcome, plainSuit, spokenCalls, targetOf } from "../game";
import { otherPartners } from "../pairs";
import descriptor from "./descriptor.json";
import { permanentTrumps, shamokOf } from "./pack";

const { usual: LADDER, hearts: HEARTS } = descriptor.ladders;

/** Where the trump suit changes. There is none if only permanent trumps were shown. */
function changingSuit({ shown, ladder }: TableView): Suit | undefined {
  const ace = shown && ladder.trumps.find((card) => card[0] === "A");
  return ace ? suitOf(ace) : undefined;
}

/** Whoever is to open the deal says what the table has seen of their cards. */
function announcement(scene: Scene): [number, string] | null {
  const { moment, trick, tricks, hasOpenHands } = scene;
  const { view, stage } = moment;
  const { shown = [], first_leader: leader } = view;
  if (tricks.length) return null;
  if (leader !== undefined)
    return trick.length || stage === "result" ? null : [leader, t("says-diamond-ace")];
  if (!shown.length) return null;
  const cards = mention(...shown);
  const isCrowded = trick.length > 0 || hasOpenHands;
  return [(view.dealer + 1) % 4, isCrowded ? cards : t("says-shown", { cards })];
}

/** Four queens are told of their holder. A redeal that is nobody's had no suit to show. */
function messageFor({ result: { kind }, result_seat }: EndedDeal): string {
  return kind === "redeal" && result_seat === null ? "kozel-no-suit" : `kozel-${kind}`;
}

function outcome(deal: EndedDeal, state: Sight): Outcome {
  const { kind } = deal.result;
  const losers = gainOf(deal, 0) > 0 ? 0 : 1;
  const penalty = gainOf(deal, losers);
  const args = {
    ...about(state, deal.result_seat ?? 0),
    losers: state.you.seat === null ? "named" : losers === mySide(state) ? "we" : "they",
    names: playersOf(state, losers),
    penalty,
    usual: deal.doubled ? penalty / 2 : penalty,
    doubled: String(deal.doubled),
    wiped: Math.abs(gainOf(deal, 1 - losers)),
    safe: Number(state.options.safe_at),
    low: deal.points[losers] ?? 0,
    high: deal.points[1 - losers] ?? 0,
    eggs: String(state.options.eggs),
    fatal: String(kind === "catch" && penalty > (deal.doubled ? 8 : 4)),
  };
  const id = messageFor(deal);
  const told = { title: t(id, args), detail: t(`${id}.detail`, args) };
  if (id === "kozel-no-suit") return told;
  if (kind === "catch") return { ...told, cards: [shamokOf(state.options), "QC"], coup: true };
  if (kind === "redeal") return { ...told, cards: cardsIn("QC QS QH QD") };
  return { ...told, sign: kind === "eggs" ? "eggs" : kind === "lyusya" ? "sweep" : undefined };
}

export const game: Game = {
  ...described(descriptor),
  topTrumps: (options) => [
    ...permanentTrumps(options),
    ...(options.trumps === "shown" ? [] : cardsIn("AC TC KC")),
  ],
  chapters: [
    { id: "aim" },
    { id: "cards", figures: { trumps: LADDER.trumps, plain: plainSuit(LADDER, "H") } },
    { id: "points", figures: { values: cardsIn("AS TS KS QS JS") } },
    { id: "deal", figures: { queens: cardsIn("QC QS QH QD") } },
    { id: "last-trump" },
    { id: "play", figures: { trick: cardsIn("AH TH JD* KH") } },
    { id: "catch", figures: { caught: cardsIn("QC 7C*") } },
    { id: "scoring" },
    { id: "packs", figures: { trumps: cardsIn("6C* QC JD AC 8C 7C*") } },
    { id: "shown", figures: { shown: cardsIn("QS 9H*"), trumps: HEARTS.trumps } },
  ],
  cautious: ["decline"],
  says: ({ action }) => (action === "pass" ? null : t(`says-${verbOf(action)}`)),

  speech(scene) {
    const said = spokenCalls(game, scene);
    const announced = hasBeenDealt(scene.moment) && announcement(scene);
    if (announced && !said.has(announced[0])) said.set(...announced);
    return said;
  },

  score(scene, state) {
    const [ours = 0, theirs = 1] = sidesFromMine(state);
    const scores = scoresOn(scene, state);
    const doubled = String(scene.moment.view.doubled);
    const penalties = t("kozel-penalties", {
      ours: scores[ours] ?? 0,
      theirs: scores[theirs] ?? 0,
      target: targetOf(state),
      doubled,
    });
    const points = { ours: pointsOf(scene, ours), theirs: pointsOf(scene, theirs) };
    const suit = hasBeenDealt(scene.moment) && changingSuit(scene.moment.view);
    return suit
      ? [t("kozel-trumps", { ...points, suit: mention(suit) }), penalties]
      : [penalties, t("kozel-points", points)];
  },

  outcome,

  reseatings: otherPartners,
};
