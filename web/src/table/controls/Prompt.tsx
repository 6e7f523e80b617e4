/** What the player is being asked, in a place that never moves. */

import type { JSX } from "preact";
import type { State } from "../../api/types";
import { callOf, cardOf, isCard } from "../../cards/cards";
import { CardChip, mention, Say, WithCards } from "../../language/card-words";
import { t } from "../../language/language";
import { cssBox, topOf } from "../layout/geometry";
import type { Layout } from "../layout/layout";
import type { Scene } from "../model/scene";
import type { Sitting } from "../model/sitting";
import { happening, reasonWords, turnWords } from "../words";
import { Clock } from "./Clock";
import "./prompt.css";

export interface AtTable {
  sitting: Sitting;
  state: State;
  scene: Scene;
  layout: Layout;
}

function CallButton({
  sitting,
  call,
  phase,
}: {
  sitting: Sitting;
  call: string;
  phase: string;
}): JSX.Element {
  const card = cardOf(call);
  const isBold = !["pass", "decline", "stop"].includes(call);
  return (
    <button
      type="button"
      class={isBold ? "button gold" : "button"}
      data-action={call}
      onClick={() => sitting.act(call)}
    >
      <span>
        <Say id={`do-${callOf(call)}`} args={{ card: card ? mention(card) : "", phase }} />
      </span>
    </button>
  );
}

function Calls({ sitting, scene, calls }: AtTable & { calls: string[] }): JSX.Element {
  const { phase, turn_up: turnUp = "AS" } = scene.moment.view;
  const withCards = sitting.hand.cards.value.flatMap((card) =>
    calls.filter((call) => cardOf(call) === card),
  );
  const chips = withCards.length > 1 ? withCards : [];
  return (
    <>
      <p>
        <Say id={`ask-${phase}`} args={{ card: mention(turnUp) }} />
      </p>
      <div class="calls-row">
        <Clock socket={sitting.socket} />
        {chips.map((call) => (
          <button
            key={call}
            type="button"
            class="chip-button"
            data-action={call}
            onClick={() => sitting.act(call)}
          >
            <span class="unseen">{t(`do-${callOf(call)}`, { card: "" })}</span>
            <CardChip card={cardOf(call) ?? ""} />
          </button>
        ))}
        {calls
          .filter((call) => !chips.includes(call))
          .map((call) => (
            <CallButton key={call} sitting={sitting} call={call} phase={phase} />
          ))}
      </div>
    </>
  );
}

/** During the sorting pause a call is only prepared, and can be taken back until it is made. */
function EarlyCall({ sitting, call }: { sitting: Sitting; call: string }): JSX.Element {
  const isHeld = sitting.heldCall.value === call;
  const toggle = () => {
    sitting.heldCall.value = isHeld ? null : call;
  };
  return (
    <>
      <p>{t(isHeld ? "offer-held" : "ask-last_trump")}</p>
      <button
        type="button"
        class={isHeld ? "button" : "button gold"}
        data-action={call}
        aria-pressed={isHeld}
        onClick={toggle}
      >
        <span>
          <Say id={`do-${callOf(call)}`} args={{ card: mention(cardOf(call) ?? "") }} />
        </span>
      </button>
    </>
  );
}

function Status({ sitting, state, scene }: AtTable): JSX.Element {
  const [choices, selected] = [sitting.choices.value, sitting.hand.selected.value];
  if (sitting.isHeld.value) {
    return (
      <button
        type="button"
        class="button gold"
        data-action="read-on"
        onClick={() => sitting.readOn()}
      >
        {t("continue")}
      </button>
    );
  }
  if (selected && choices.includes(selected)) {
    return (
      <button
        type="button"
        class="button gold"
        data-action="confirm"
        onClick={() => sitting.play(selected)}
      >
        <span>
          <Say id="do-play" args={{ card: mention(selected) }} />
        </span>
      </button>
    );
  }
  if (choices.length) return <p class="your-turn">{turnWords(scene, choices)}</p>;
  return (
    <p>
      <WithCards text={happening(state, scene)} />
    </p>
  );
}

export function Prompt(table: AtTable): JSX.Element {
  const { sitting, layout } = table;
  const calls = sitting.choices.value.filter((choice) => !isCard(choice));
  const [early, objection] = [sitting.earlyCalls.value[0], sitting.objection.value];
  const isAboveHand = topOf(layout.prompt) < topOf(layout.hand);
  // A call that is made in mid-trick must not hide the trick, which on a short screen it would.
  const isAside = !isAboveHand && sitting.choices.value.some(isCard);
  // A hint picks its card up, and must not cover the button that plays it.
  const floor = Math.min(
    topOf(layout.hand),
    sitting.hand.selected.value ? topOf(layout.prompt) : Infinity,
  );
  const isAsking = (calls.length > 0 || early) && !sitting.hand.selected.value;
  return (
    <>
      <div
        class={objection && isAboveHand ? "status covered" : "status"}
        style={cssBox(layout.prompt)}
      >
        <Status {...table} />
      </div>
      <div class="over-hand" style={{ bottom: `${layout.stage.height - floor}px` }}>
        {objection && (
          <p class="objection" data-reason={objection.code}>
            <WithCards text={reasonWords(objection)} />
          </p>
        )}
        {isAsking && (
          <section
            class={isAside ? "calls aside" : "calls"}
            style={isAside ? { bottom: `${4 - layout.hand.height}px` } : {}}
            aria-label={t("your-call")}
          >
            {early ? (
              <EarlyCall sitting={sitting} call={early} />
            ) : (
              <Calls {...table} calls={calls} />
            )}
          </section>
        )}
      </div>
    </>
  );
}
