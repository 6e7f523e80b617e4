/** Who keeps the table waiting, and going on without them where no clock will. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nameOf } from "../../model/names";
import { clubTime } from "../../platform/api/me";
import { changeSeats } from "../../platform/api/tables";
import type { State } from "../../platform/api/types";
import { alertPlayer } from "../../platform/attention";
import { t } from "../../platform/language";
import { Trouble, useMutation } from "../../ui/mutation";
import { Notice } from "../../ui/Notice";
import type { TableConnection } from "./connection";

interface Props {
  socket: TableConnection;
  state: State;
}

/** Whole seconds until then. It ticks only in the last minute and a half. */
function useSecondsTo(moment: number | undefined): number {
  const [, tick] = useState(0);
  const left = Math.max(0, (moment ?? 0) - clubTime());
  useEffect(() => {
    const timer = left ? window.setTimeout(() => tick(left), Math.max(1_000, left - 90_000)) : 0;
    return () => clearTimeout(timer);
  }, [left]);
  return Math.ceil(left / 1_000);
}

function Warning({ socket, state, name }: Props & { name: string }): JSX.Element {
  const mutation = useMutation();
  const { awaited, you } = state;
  const seconds = useSecondsTo(awaited?.goes_on_at ?? undefined);
  const isMe = state.view ? awaited?.seat === you.seat && you.seat !== null : you.host;
  const role = awaited?.must_play ? "again" : state.view ? "player" : "host";
  const words = t(isMe ? "hurried-me" : "hurried", { name, role });
  useEffect(() => void (isMe && alertPlayer(words)), [isMe]);
  const end = () => mutation.run(() => changeSeats(socket.id, "end-hurry"));
  const isMine = you.seat !== null && awaited?.hurried_by === you.seat;
  const mayEnd = isMine || (isMe && !awaited?.must_play);
  return (
    <>
      <Notice actions={mayEnd ? { [t(isMe ? "i-am-here" : "keep-waiting")]: end } : {}}>
        {words} <b aria-hidden="true">{t("speed-other", { seconds })}</b>
      </Notice>
      <Trouble mutation={mutation} />
    </>
  );
}

export function Awaiting({ socket, state }: Props): JSX.Element | null {
  const mutation = useMutation();
  const { awaited, you, view } = state;
  const seconds = useSecondsTo(awaited?.may_hurry_at);
  const seat = awaited ? awaited.seat : (view?.to_act ?? null);
  const player = state.seats[seat ?? -1];
  const name = seat === null ? t("the-host") : nameOf(state, seat);
  if (awaited?.goes_on_at) return <Warning socket={socket} state={state} name={name} />;
  if (view ? seat === you.seat : you.host || you.seat === null) return null;
  const isMissing = Boolean(player?.person && !player.connected && !player.bot);
  const mayHurry = awaited !== null && seconds === 0 && you.seat !== null;
  if (!isMissing && !mayHurry) return null;
  const hurry = () => mutation.run(() => changeSeats(socket.id, "hurry"));
  return (
    <div data-awaited={seat}>
      <Notice
        actions={mayHurry ? { [t(view ? "go-on-without" : "take-over-as-host")]: hurry } : {}}
      >
        {t(isMissing ? "awaited-missing" : "awaited-idle", { name })}
        {awaited && seconds > 0 && you.seat !== null && ` ${t("awaited-soon")}`}
      </Notice>
      <Trouble mutation={mutation} />
    </div>
  );
}
