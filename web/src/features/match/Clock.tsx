import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../platform/language";
import { settings } from "../../platform/settings/settings";
import type { TableConnection } from "./connection";
import { LOW_TIME } from "./turn-alert";

/** The turn's own time runs down first, and then the reserve. */
function Countdown({ endsAt, reserve }: { endsAt: number; reserve: number }): JSX.Element {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, endsAt - performance.now());
  const isInReserve = left <= reserve;
  const seconds = Math.ceil((isInReserve ? left : left - reserve) / 1000);
  const shown =
    seconds < 100
      ? seconds
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <span
      class={left < LOW_TIME ? "clock low" : isInReserve ? "clock reserve" : "clock"}
      role="timer"
      aria-label={t("seconds-left", { seconds })}
    >
      {isInReserve && "+"}
      {shown}
    </span>
  );
}

/** What is left of the present turn, at a table that has a clock. A slow one names its deadline. */
export function Clock({ socket }: { socket: TableConnection }): JSX.Element | null {
  const left = socket.state.value?.slow ? null : (socket.state.value?.clock_ms ?? null);
  if (left === null || !settings.value.showClocks || socket.isLost.value) return null;
  return <Countdown endsAt={socket.heardAt + left} reserve={socket.state.value?.reserve_ms ?? 0} />;
}
