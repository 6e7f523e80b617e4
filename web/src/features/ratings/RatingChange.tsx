import type { JSX } from "preact";
import { t } from "../../platform/language";
import { signed } from "../../table/panels/Scoreboard";
import { useQuery } from "../../ui/query";

const SMALL = 5;

export function RatingChange({ table, seat }: { table: string; seat: number }): JSX.Element | null {
  const { reply } = useQuery("/api/web/tables/{table_id}/ratings", { path: { table_id: table } });
  if (!reply) return null;
  const mine = reply.find((each) => each.seat === seat);
  return (
    <p class="hint" data-rating>
      {mine
        ? t("rating-now", { rating: String(mine.rating), change: signed(mine.change) })
        : t("rating-spared")}
      {mine && Math.abs(mine.change) < SMALL && <span class="about">{t("rating-now.small")}</span>}
    </p>
  );
}
