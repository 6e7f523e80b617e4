import { about } from "../../model/about";
import { callOf, cardsIn } from "../../model/cards";
import { hasBeenDealt } from "../../model/moment";
import { mySide, nameOf, playersOf, sidesFromMine } from "../../model/names";
import { pointsOf } from "../../model/scene";
import { gainOf, scoresOn } from "../../model/scores";
import type { EndedDeal, Sight } from "../../platform/api/types";
import { t } from "../../platform/language";
import { type Game, type Outcome, spokenCalls, targetOf } from "../game";

const USUAL = {
  target: 12,
  cards: 32,
  low_rank: "7",
  safe_at: 31,
  last_trump: true,
  catch: true,
  lyusya_reset: true,
  eggs: "none",
};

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

export const kozel: Game = {
  id: "kozel",
  cover: cardsIn("7C QC QS JH AD"),
  players: [4],
  presets: [
    { id: "32", players: 4, options: USUAL },
    { id: "24", players: 4, options: { ...USUAL, cards: 24 } },
    { id: "sixes", players: 4, options: { ...USUAL, cards: 24, low_rank: "6" } },
  ],
  houseRules: [
    { name: "target", least: 2, most: 48 },
    { name: "cards", values: [32, 24] },
    { name: "low_rank", values: ["7", "6"] },
    { name: "last_trump", values: [true, false] },
    { name: "catch", values: [true, false] },
    { name: "lyusya_reset", values: [true, false] },
    { name: "safe_at", values: [31, 30] },
    { name: "eggs", values: ["none", "double"] },
  ],
  scoresPenalties: true,
  topTrumps: cardsIn("7C QC QS QH QD JC JS JH JD AC TC KC"),
  chapters: [
    { id: "aim" },
    {
      id: "cards",
      figures: { trumps: "7C QC QS QH QD JC JS JH JD AC TC KC 9C 8C", plain: "AH TH KH 9H 8H 7H" },
    },
    { id: "points", figures: { values: "AS TS KS QS JS" } },
    { id: "deal", figures: { queens: "QC QS QH QD" } },
    { id: "last-trump" },
    { id: "play", figures: { trick: "AH TH JD* KH" } },
    { id: "catch", figures: { caught: "QC 7C*" } },
    { id: "scoring" },
  ],
  feats: ["win", "catch", "lyusya", "eggs"],
  matchRules: ["target", "lyusya_reset"],
  longestRound: 7,
  sideOf: (seat) => seat % 2,
  says: ({ action }) => (action === "pass" ? null : t(`says-${callOf(action)}`)),

  speech(scene) {
    const { view, stage } = scene.moment;
    const said = spokenCalls(kozel, scene);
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
      label: t("kozel-new-partner", { name: nameOf(state, partner) }),
      order: [0, 1, 2, 3].map((seat) =>
        seat === across ? partner : seat === partner ? across : seat,
      ),
    }));
  },
};
