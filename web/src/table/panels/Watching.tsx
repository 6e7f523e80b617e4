import type { JSX } from "preact";
import type { TableSocket } from "../../api/table-socket";
import { changeSeats } from "../../api/tables";
import type { State } from "../../api/types";
import { t } from "../../language/language";
import { Trouble, useErrand } from "../../widgets/errand";
import { Notice } from "../../widgets/Notice";

/** For somebody without a seat at a match in play. At a public one they can take over from a bot. */
export function Watching({ socket, state }: { socket: TableSocket; state: State }): JSX.Element {
  const errand = useErrand();
  const hasRoom = state.public && state.seats.some(({ kind, booked }) => kind === "bot" && !booked);
  const book = () =>
    errand.run(() => socket.introduce().then(() => changeSeats(socket.id, "book")));
  const cancel = () => errand.run(() => changeSeats(socket.id, "leave"));
  if (state.you.booked_seat !== null)
    return <Notice actions={{ [t("never-mind")]: cancel }}>{t("seat-booked")}</Notice>;
  return (
    <>
      <Notice actions={hasRoom ? { [t("take-bots-seat")]: book } : {}}>
        {t(state.view ? "watching" : "no-spectators")}
      </Notice>
      <Trouble errand={errand} />
    </>
  );
}
