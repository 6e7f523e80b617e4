/** Kozel to 12 for boardgame.io: secret hands, following suit, the lead ban and the catch. */

const { INVALID_MOVE } = require("boardgame.io/core");
const { original } = require("immer");

const SEATS = 4;
const TARGET = 12;
const POINTS = { A: 11, T: 10, K: 4, Q: 3, J: 2 };
const TRUMPS = "7C QC QS QH QD JC JS JH JD AC TC KC 9C 8C".split(" ");
const PLAIN = [..."HSD"].flatMap((suit) => [..."ATK987"].map((rank) => rank + suit));
const PACK = [...TRUMPS, ...PLAIN];
const PLACE = new Map(PACK.map((card, place) => [card, place]));
const SUIT = new Map(PACK.map((card) => [card, TRUMPS.includes(card) ? "trumps" : card[1]]));

function deal(random, dealer, scores, sheet) {
  const pack = random.Shuffle(PACK);
  const hands = [0, 8, 16, 24].map((first) => pack.slice(first, first + 8));
  const turn = (dealer + 1) % SEATS;
  return { dealer, turn, hands, trick: [], played: [], winners: [], points: [0, 0], scores, sheet };
}

function legal({ hands, trick, turn, dealer }) {
  const hand = hands[turn];
  const isBanned = turn % 2 === dealer % 2;
  const allowed = trick.length
    ? hand.filter((card) => SUIT.get(card) === SUIT.get(trick[0].card))
    : hand.filter((card) => !isBanned || SUIT.get(card) !== "trumps");
  return allowed.length ? allowed : hand;
}

function beats(card, best) {
  const suit = SUIT.get(card);
  return suit === SUIT.get(best) ? PLACE.get(card) < PLACE.get(best) : suit === "trumps";
}

function gathered(G) {
  const { seat } = G.trick.reduce((best, play) => (beats(play.card, best.card) ? play : best));
  const worth = G.trick.reduce((sum, { card }) => sum + (POINTS[card[0]] ?? 0), 0);
  const points = G.points.map((had, team) => had + (team === seat % 2 ? worth : 0));
  return { ...G, trick: [], turn: seat, winners: [...G.winners, seat], points };
}

function penalty({ points, winners }) {
  const team = points[0] < points[1] ? 0 : 1;
  if (points[0] === points[1]) return { team, size: 0 };
  if (winners.every((seat) => seat % 2 !== team)) return { team, size: 6 };
  return { team, size: points[team] > 30 ? 2 : 4 };
}

function scored(G, random, { team, size }) {
  const scores = G.scores.map((had, each) => had + (each === team ? size : 0));
  const sheet = [...G.sheet, { scores, points: G.points }];
  return deal(random, (G.dealer + 1) % SEATS, scores, sheet);
}

function played(before, random, card) {
  const seat = before.turn;
  const hands = before.hands.with(
    seat,
    before.hands[seat].filter((held) => held !== card),
  );
  const trick = [...before.trick, { seat, card }];
  const G = { ...before, hands, trick, played: [...before.played, card], turn: (seat + 1) % SEATS };
  const [queen, seven] = ["QC", "7C"].map((one) => trick.find((play) => play.card === one));
  if (queen && seven && queen.seat % 2 !== seven.seat % 2) {
    return scored(G, random, { team: queen.seat % 2, size: 4 });
  }
  if (trick.length < SEATS) return G;
  const after = gathered(G);
  return after.played.length < PACK.length ? after : scored(after, random, penalty(after));
}

exports.Kozel = {
  name: "kozel",
  minPlayers: SEATS,
  maxPlayers: SEATS,
  disableUndo: true,
  setup: ({ random }) => deal(random, 0, [0, 0], []),
  moves: {
    play: {
      client: false,
      move({ G: draft, random }, card) {
        const G = original(draft); // The draft would cost the peer a proxy for each read.
        return legal(G).includes(card) ? played(G, random, card) : INVALID_MOVE;
      },
    },
  },
  turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  endIf: ({ G }) => (Math.max(...G.scores) >= TARGET ? { scores: G.scores } : undefined),
  playerView({ G, playerID }) {
    const { hands, ...open } = G;
    const seat = playerID === null ? null : Number(playerID);
    const sizes = hands.map((hand) => hand.length);
    return { ...open, sizes, hand: hands[seat] ?? [], legal: seat === G.turn ? legal(G) : [] };
  },
};
