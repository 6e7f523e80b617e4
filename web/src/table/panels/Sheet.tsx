import type { JSX } from "preact";
import { gameOf } from "../../games/games";
import { t } from "../../language/language";
import { settings } from "../../settings/settings";
import { gainOf, scoresOn } from "../model/scores";
import { sideName, sidesFromMine } from "../names";
import type { Seen } from "./Panels";
import { Standings, signed } from "./Standings";

/** The score, and each deal that the table on show has reached, latest first. */
export function Sheet({ state, scene }: Seen): JSX.Element {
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
      <Standings state={state} scores={scoresOn(scene, state)} />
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
