/** The pictures of the cards, as the player has set them up. 2D and 3D both use these. */

import classicFigures from "virtual:court-figures";
import { computed, effect, signal } from "@preact/signals";
import { type Card, rankOf, type Suit, suitOf, UNSEEN } from "../../model/cards";
import { language } from "../../platform/language";
import { settings } from "../../platform/settings/settings";
import { drawBack } from "./backs";
import { drawFace, type Ink } from "./faces";

const solid = (colour: string): Ink => ({ line: colour, fill: colour });
const BLACK = solid("#1b1b22");
const RED = solid("#c0131b");

const PALETTES: Record<string, Record<Suit, Ink>> = {
  two: { S: BLACK, C: BLACK, H: RED, D: RED },
  four: { S: BLACK, C: solid("#12702f"), H: RED, D: solid("#1554c0") },
  safe: {
    S: BLACK,
    C: { line: "#00604c", fill: "#c4efe2" },
    H: solid("#b84a00"),
    D: solid("#0062b0"),
  },
};

const CYRILLIC: Record<string, string> = { J: "В", Q: "Д", K: "К", A: "Т" };

const deck = computed(() => settings.value.faces);
const palette = computed(() => settings.value.palette);
const back = computed(() => settings.value.back);
const isCyrillic = computed(() => {
  const { indices } = settings.value;
  return indices === "auto" ? language.value === "ru" : indices === "cyrillic";
});

export const inkOf = (suit: Suit): Ink => PALETTES[palette.value]?.[suit] ?? BLACK;

export function indexOf(card: Card): string {
  const rank = rankOf(card);
  return rank === "T" ? "10" : (isCyrillic.value && CYRILLIC[rank]) || rank;
}

const figures = signal<{ from: string; byCard: Record<Card, string> }>({ from: "", byCard: {} });
const wantedFigures = computed(() => (deck.value === "atlas" ? "/api/web/atlas" : classicFigures));
const TRY_AGAIN = 5_000;

async function loadFigures(wanted: string, from = wanted): Promise<void> {
  const response = await fetch(from).catch(() => null);
  const byCard = response?.ok && (await response.json().catch(() => null));
  if (wanted !== wantedFigures.peek()) return;
  if (byCard) figures.value = { from, byCard };
  else if (from !== classicFigures) loadFigures(wanted, classicFigures);
  else setTimeout(() => loadFigures(wanted), TRY_AGAIN);
}

export function followDeck(): void {
  effect(() => void loadFigures(wantedFigures.value));
}

const pictures = new Map<string, string>();

function picture(name: string, draw: () => string): string {
  const address =
    pictures.get(name) ?? URL.createObjectURL(new Blob([draw()], { type: "image/svg+xml" }));
  pictures.set(name, address);
  return address;
}

/** The address of a card's face, or of the back for an unseen card. */
export function pictureOf(card: Card, trump = false): string {
  if (card === UNSEEN) return picture(back.value, () => drawBack(back.value));
  const { from, byCard } = figures.value;
  const [index, figure, large] = [indexOf(card), byCard[card], deck.value === "large"];
  const name = [card, index, palette.value, large, trump, figure && from].join();
  return picture(name, () =>
    drawFace({ card, index, ink: inkOf(suitOf(card)), large, trump, figure }),
  );
}
