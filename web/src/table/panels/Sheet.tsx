import type { JSX } from "preact";
import { scoresNow } from "../../games/game";
import { gameOf } from "../../games/games";
import { sideName, sidesFromMine } from "../../model/names";
import { gainOf } from "../../model/scores";
import { t } from "../../platform/language";
import { settings } from "../../platform/settings/settings";
import type { OnShow } from "../props";
import { Scoreboard, signed } from "./Scoreboard";

/** The score, and each deal that the table on show has reached, latest first. */
export function Sheet({ state, scene }: OnShow): JSX.Element {
  const { deal, stage } = scene.moment;
  const rows = state.sheet
    .filter(({ deal_number }) => deal_number < deal + Number(stage === "result"))
    .reverse();
  const changes = (row: (typeof rows)[number]) =>
    sidesFromMine(state)
      .filter((side) => gainOf(row, side) !== 0)
      .map((side) => `${sideName(state, side)} ${signed(gainOf(row, side))}`);
  return (
    <div class="sheet">
      <Scoreboard state={state} scores={scoresNow(gameOf(state), scene, state)} />
      {settings.value.showSheet && rows.length > 0 && (
        <table class="deals">
          <caption class="unseen">{t("deals-so-far")}</caption>
          <tbody>
            {rows.map((row) => (
              <tr key={row.deal_number}>
                <th scope="row">{row.deal_number}</th>
                <td>{gameOf(state).outcome(row, state).title}</td>
                <td>{changes(row).join(", ") || "—"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
