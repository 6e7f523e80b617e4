/** A match with days for a turn: its deadline, answers in advance, and the next waiting table. */

import { ArrowRight, FastForward } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clubTime } from "../../platform/api/me";
import type { State } from "../../platform/api/types";
import { language, t } from "../../platform/language";
import { Dialog } from "../../ui/Dialog";
import { useQuery } from "../../ui/query";
import type { Additions } from "../match/additions";
import { Match } from "../match/Match";
import type { InMatch } from "../match/Panels";
import type { TableSocket } from "../match/table-socket";
import { PushOffer } from "../push/PushOffer";
import { AnswerAhead } from "./AnswerAhead";
import "./slow.css";

function Deadline({ match, state }: InMatch): JSX.Element {
  const left = state.clock_ms;
  const endsAt = new Date(clubTime() + (left ?? 0) - (performance.now() - match.socket.heardAt));
  const day = endsAt.toLocaleDateString(language.value, { weekday: "long" });
  const time = endsAt.toLocaleTimeString(language.value, { timeStyle: "short" });
  return <b data-deadline>{left === null ? t("match-kind.slow") : t("deadline", { day, time })}</b>;
}

function NextTable({ match, state }: InMatch): JSX.Element | null {
  const { reply = [] } = useQuery("/api/web/tables", { every: 60_000 });
  const next = reply.find(
    ({ id, my_turn, kind }) => my_turn && id !== match.socket.id && kind !== "daily",
  );
  if (!next || state.view?.legal.length) return null;
  return (
    <a class="button gold" data-next-table href={`/t/${next.id}`}>
      {t("next-table")} <ArrowRight aria-hidden="true" />
    </a>
  );
}

function Strip(table: InMatch): JSX.Element | null {
  const { state } = table;
  const [isAnswering, setAnswering] = useState(false);
  const isPlaying = state.you.seat !== null && state.status === "playing";
  const isSet = state.you.answer_ahead !== null;
  return (
    <section class="slow-strip" aria-label={t("match-kind.slow")}>
      <Deadline {...table} />
      {isPlaying && (
        <button
          type="button"
          class={isSet ? "button is-set" : "button"}
          data-ahead
          onClick={() => setAnswering(true)}
        >
          <FastForward aria-hidden="true" /> {t(isSet ? "ahead.is-set" : "ahead")}
        </button>
      )}
      {state.you.seat !== null && <NextTable {...table} />}
      {isAnswering && isPlaying && (
        <Dialog title={t("ahead.title")} onClose={() => setAnswering(false)}>
          <AnswerAhead {...table} />
        </Dialog>
      )}
    </section>
  );
}

/** While they wait for the others. */
function Offer({ state: { you, view, status } }: InMatch): JSX.Element | null {
  return you.seat !== null && status === "playing" && !view?.legal.length ? (
    <PushOffer about="turn" />
  ) : null;
}

const ADDITIONS: Additions = { Strip, Offer };

export function SlowMatch(props: { socket: TableSocket; state: State }): JSX.Element {
  return <Match {...props} additions={ADDITIONS} />;
}
