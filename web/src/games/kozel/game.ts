import { about } from "../../model/about";
import { cardsIn, verbOf } from "../../model/cards";
import { hasBeenDealt } from "../../model/moment";
import { mySide, nameOf, playersOf, sidesFromMine } from "../../model/names";
import { pointsOf } from "../../model/scene";
import { gainOf, scoresOn } from "../../model/scores";
import type { EndedDeal, Sight } from "../../platform/api/types";
import { t } from "../../platform/language";
import { described, type Game, type Outcome, plainSuit, spokenCalls, targetOf } from "../game";
import descriptor from "./descriptor.json";

const LADDER = descriptor.ladders.usual;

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
  };
  const told = { title: t(`kozel-${kind}`, args), detail: t(`kozel-${kind}.detail`, args) };
  if (kind === "catch") return { ...told, cards: [`${state.options.low_rank}C`, "QC"], coup: true };
  if (kind === "redeal") return { ...told, cards: cardsIn("QC QS QH QD") };
  return { ...told, sign: kind === "eggs" ? "eggs" : kind === "lyusya" ? "sweep" : undefined };
}

export const game: Game = {
  ...described(descriptor),
  topTrumps: ({ low_rank }) => [`${low_rank}C`, ...LADDER.trumps.slice(1, 12)],
  chapters: [
    { id: "aim" },
    { id: "cards", figures: { trumps: LADDER.trumps, plain: plainSuit(LADDER, "H") } },
    { id: "points", figures: { values: cardsIn("AS TS KS QS JS") } },
    { id: "deal", figures: { queens: cardsIn("QC QS QH QD") } },
    { id: "last-trump" },
    { id: "play", figures: { trick: cardsIn("AH TH JD* KH") } },
    { id: "catch", figures: { caught: cardsIn("QC 7C*") } },
    { id: "scoring" },
  ],
  cautious: ["decline"],
  says: ({ action }) => (action === "pass" ? null : t(`says-${verbOf(action)}`)),

  speech(scene) {
    const { view, stage } = scene.moment;
    const said = spokenCalls(game, scene);
    const isUnopened = hasBeenDealt(scene.moment) && !scene.trick.length && !scene.tricks.length;
    const leader = view.first_leader;
    if (isUnopened && leader !== undefined && !said.has(leader) && stage !== "result")
      said.set(leader, t("says-diamond-ace"));
    return said;
  },

  score(scene, state) {
    const [ours = 0, theirs = 1] = sidesFromMine(state);
    const scores = scoresOn(scene, state);
    const doubled = String(scene.moment.view.doubled);
    return [
      t("kozel-penalties", {
        ours: scores[ours] ?? 0,
        theirs: scores[theirs] ?? 0,
        target: targetOf(state),
        doubled,
      }),
      t("kozel-points", { ours: pointsOf(scene, ours), theirs: pointsOf(scene, theirs) }),
    ];
  },

  outcome,

  reseatings(state) {
    const me = state.you.seat ?? 0;
    const across = (me + 2) % 4;
    return [(me + 1) % 4, (me + 3) % 4].map((partner) => ({
      label: t("partner-named", { name: nameOf(state, partner) }),
      order: [0, 1, 2, 3].map((seat) =>
        seat === across ? partner : seat === partner ? across : seat,
      ),
    }));
  },
};
