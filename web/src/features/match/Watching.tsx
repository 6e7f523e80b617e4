import type { JSX } from "preact";
import { changeSeats } from "../../platform/api/tables";
import type { State } from "../../platform/api/types";
import { t } from "../../platform/language";
import { Trouble, useMutation } from "../../ui/mutation";
import { Notice } from "../../ui/Notice";
import type { TableConnection } from "./connection";

/** For somebody without a seat at a match in play. At a public one they can take over from a bot. */
export function Watching({
  socket,
  state,
}: {
  socket: TableConnection;
  state: State;
}): JSX.Element {
  const mutation = useMutation();
  const hasRoom = state.public && state.seats.some(({ kind, booked }) => kind === "bot" && !booked);
  const book = () =>
    mutation.run(() => socket.introduce().then(() => changeSeats(socket.id, "book")));
  const cancel = () => mutation.run(() => changeSeats(socket.id, "leave"));
  if (state.you.booked_seat !== null)
    return <Notice actions={{ [t("never-mind")]: cancel }}>{t("seat-booked")}</Notice>;
  return (
    <>
      <Notice actions={hasRoom ? { [t("take-bots-seat")]: book } : {}}>
        {t(state.view ? "watching" : "no-spectators")}
      </Notice>
      <Trouble mutation={mutation} />
    </>
  );
}
