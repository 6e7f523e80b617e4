/** The table itself: a drawing, under one layer of plates and buttons that 2D and 3D share. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { State } from "../api/types";
import { settings } from "../settings/settings";
import { useSize } from "../widgets/hooks";
import { HandButtons } from "./controls/HandButtons";
import { type Lens, Plates } from "./controls/Plates";
import { type AtTable, Prompt } from "./controls/Prompt";
import { Drawing } from "./Drawing";
import type { Size } from "./layout/geometry";
import { CARD_SCALES, type Layout, layOut } from "./layout/layout";
import { poseCards } from "./layout/poses";
import { seatsAt } from "./model/moment";
import { cardsOf } from "./model/question";
import type { Scene } from "./model/scene";
import type { Sitting } from "./model/sitting";
import { Result } from "./panels/Result";

/** More seats than this need most of a phone's screen. */
const CROWD = 6;

function useLayout(size: Size | null, { moment: { view } }: Scene): Layout | null {
  const room = size && {
    ...size,
    seats: seatsAt(view),
    handSize: view.packets.reduce((sum, packet) => sum + packet, 0),
    hasStock: view.turn_up !== undefined,
    cardScale: CARD_SCALES[settings.value.cardSize],
  };
  return useMemo(() => {
    const textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    return room && layOut({ ...room, textScale });
  }, [size, JSON.stringify(room)]);
}

function Table(table: AtTable): JSX.Element {
  const { sitting, scene, layout } = table;
  const lens = useSignal<Lens>((point) => point);
  const { trumpMarks, showLegal } = settings.value;
  const playable = sitting.question.value?.inHand.flatMap(cardsOf) ?? [];
  const cards = poseCards(scene, layout, {
    cards: sitting.hand.cards.value,
    raised: cardsOf(sitting.selected.value ?? sitting.socket.pending.value?.action ?? null),
    dragged: sitting.hand.dragged.value,
    playable: showLegal && playable.length ? playable : null,
    trumpMarks,
  });
  const onLens = (moved: Lens) => {
    lens.value = moved;
  };
  return (
    <>
      <Drawing layout={layout} cards={cards} onLens={onLens} />
      <Plates {...table} lens={lens.value} />
      <HandButtons {...table} />
      <Prompt {...table} lens={lens.value} />
      <Result {...table} />
    </>
  );
}

export function Stage(table: { sitting: Sitting; state: State; scene: Scene }): JSX.Element {
  const [stage, size] = useSize<HTMLDivElement>();
  const layout = useLayout(size, table.scene);
  const putBack = ({ target }: Event) => {
    if (target instanceof Element && !target.closest("button, .note"))
      table.sitting.select(null, null);
  };
  return (
    <div
      class={seatsAt(table.scene.moment.view) > CROWD ? "stage crowded" : "stage"}
      onPointerDown={putBack}
      ref={stage}
      data-deal={table.scene.moment.deal}
      data-phase={table.scene.moment.view.phase}
      data-stage={table.scene.moment.stage}
    >
      {layout && <Table {...table} layout={layout} />}
    </div>
  );
}
