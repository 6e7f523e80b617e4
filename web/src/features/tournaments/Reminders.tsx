/** Wherever a player is in the club: a word before their tournament, and the way to their table. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { get, post } from "../../platform/api/http";
import { myId } from "../../platform/api/me";
import { joinHeldSeat } from "../../platform/api/tables";
import type { Schemas } from "../../platform/api/types";
import { alertPlayer } from "../../platform/attention";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { play } from "../../platform/sounds";
import { recall, remember } from "../../platform/storage";
import { Notice } from "../../ui/Notice";
import { isInAMatch } from "../match/Match";
import { titleOf } from "./words";

type Reminder = Schemas["Reminder"];

const SOON = 15 * 60_000;
const [OFTEN, SELDOM] = [2_000, 30_000];

/** Raised when this page enters or leaves a tournament, so that the reminders are asked for anew. */
export const entryChanges = signal(0);

async function openTable(table: string): Promise<void> {
  await joinHeldSeat(table);
  remember("tournament-table", table, "tab");
  go(`/t/${table}`);
}

const isCalling = ({ table }: Reminder): boolean =>
  table !== null && recall("tournament-table", "tab") !== table;

/** Only a page in view sits down: somebody who has walked away must count as a no-show. */
async function followCall(reminders: Reminder[]): Promise<void> {
  const table = reminders.find(isCalling)?.table;
  if (table && !document.hidden && !isInAMatch.peek()) await openTable(table);
}

function useReminders(): Reminder[] {
  const [reminders, setReminders] = useState<Reminder[]>([]);
  useEffect(() => {
    let [timer, isWanted, isNear] = [0, Boolean(myId.value), false];
    async function ask(): Promise<void> {
      const found = await get("/api/web/me/tournaments").catch(() => null);
      if (found && isWanted) await followCall(found).catch(() => {}); // It is tried again.
      if (!isWanted) return;
      if (found) setReminders(found);
      isNear = found?.some(({ starts_in }) => starts_in < 2 * SELDOM) ?? isNear;
      if (found?.length !== 0) timer = window.setTimeout(ask, isNear ? OFTEN : SELDOM);
    }
    if (isWanted) ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [myId.value, entryChanges.value]);
  return reminders;
}

function Word({ reminder }: { reminder: Reminder }): JSX.Element | null {
  const { overview, table, must_check_in: mustCheckIn, starts_in: startsIn } = reminder;
  const note = `reminded.${overview.id}.${table}`;
  const [isRead, setRead] = useState(recall(note, "tab") === true);
  const words = t(table ? "table-is-ready" : "tournament-soon", {
    name: titleOf(overview),
    minutes: Math.max(0, Math.ceil(startsIn / 60_000)),
  });
  const { path } = useLocation();
  const isShown = !isRead && (table !== null || path !== `/e/${overview.id}`);
  useEffect(() => {
    if (isShown) play("soundInvitation");
    if (!isRead) alertPlayer(words);
  }, []);
  const dismiss = () => {
    remember(note, true, "tab");
    setRead(true);
  };
  const checkIn = () =>
    post("/api/web/tournaments/{id}/enter", { path: { id: overview.id }, body: {} })
      .finally(() => go(`/e/${overview.id}`))
      .catch(() => {});
  const action = table
    ? { [t("go-to-table")]: () => openTable(table).then(dismiss, () => {}) }
    : mustCheckIn
      ? { [t("check-in")]: checkIn }
      : {};
  return isShown ? (
    <Notice actions={action} onDismiss={dismiss}>
      {words}
    </Notice>
  ) : null;
}

export function Reminders(): JSX.Element | null {
  const isDue = (each: Reminder) =>
    isCalling(each) ||
    each.must_check_in ||
    (each.overview.status === "coming" && each.starts_in <= SOON);
  const due = useReminders().filter(isDue);
  return (
    <div class="reminders" role="status">
      {due.map((each) => (
        <Word key={`${each.overview.id}${each.table}`} reminder={each} />
      ))}
    </div>
  );
}
