import { blankCard, pip, svgCard } from "./faces";

/** Each back has its own weave as well as its own colour. */
const BACKS = {
  red: { ground: "#9c1f2b", weave: "M0 12L12 0l12 12-12 12zM8 12l4-4 4 4-4 4z" },
  blue: {
    ground: "#1f3f7d",
    weave: "M0 12a12 12 0 0 0 24 0M0 12A12 12 0 0 0 12 0a12 12 0 0 0 12 12",
  },
  green: { ground: "#14503c", weave: "M0 6h24M0 10h24M6 0v24M10 0v24" },
  black: { ground: "#24222b", weave: "M0 18L12 6l12 12M0 6L6 0M24 6l-6-6M6 24l6-6 6 6" },
};

const GOLD = "#ecd08a";

export function drawBack(name: keyof typeof BACKS): string {
  const { ground, weave } = BACKS[name];
  const field = 'x="14" y="14" width="212" height="308" rx="10"';
  return svgCard(
    `<pattern id="weave" width="24" height="24" patternUnits="userSpaceOnUse"><path d="${weave}" fill="none" stroke="${GOLD}" stroke-width="1.6" opacity=".55"/></pattern>` +
      blankCard("#fbf6ea", "#8f8a80", 3) +
      `<rect ${field} fill="${ground}"/><rect ${field} fill="url(#weave)"/>` +
      `<rect x="24" y="24" width="192" height="288" rx="6" fill="none" stroke="${GOLD}" stroke-width="3"/>` +
      `<path d="M120 92l58 76-58 76-58-76z" fill="${ground}" stroke="${GOLD}" stroke-width="4"/>` +
      pip("C", { line: GOLD, fill: GOLD }, 120, 166, 56),
  );
}
