/** The table itself: a drawing, under one layer of plates and buttons that 2D and 3D share. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Result } from "../features/match/Result";
import { seatsAt } from "../model/moment";
import { cardsOf } from "../model/question";
import type { Scene } from "../model/scene";
import type { State } from "../platform/api/types";
import { settings } from "../platform/settings/settings";
import { useSize } from "../ui/hooks";
import type { TableController } from "./controller";
import { HandButtons } from "./controls/HandButtons";
import { Plates, type Projection } from "./controls/Plates";
import { type AtTable, Prompt } from "./controls/Prompt";
import { Drawing } from "./Drawing";
import type { Size } from "./layout/geometry";
import { CARD_SCALES, type Layout, layOut } from "./layout/layout";
import { poseCards } from "./layout/poses";

/** More seats than this need most of a phone's screen. */
const CROWD = 6;

function useLayout(size: Size | null, { moment: { view } }: Scene): Layout | null {
  const space = size && {
    ...size,
    seats: seatsAt(view),
    handSize: view.packets.reduce((sum, packet) => sum + packet, 0),
    hasStock: view.turn_up !== undefined,
    cardScale: CARD_SCALES[settings.value.cardSize],
  };
  return useMemo(() => {
    const textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    return space && layOut({ ...space, textScale });
  }, [size, JSON.stringify(space)]);
}

function Contents(table: AtTable): JSX.Element {
  const { controller, scene, layout } = table;
  const projection = useSignal<Projection>((point) => point);
  const { trumpMarks, showLegal } = settings.value;
  const playable = controller.question.value?.inHand.flatMap(cardsOf) ?? [];
  const cards = poseCards(scene, layout, {
    cards: controller.hand.cards.value,
    raised: cardsOf(controller.selected.value ?? controller.socket.pending.value?.action ?? null),
    dragged: controller.hand.dragged.value,
    playable: showLegal && playable.length ? playable : null,
    trumpMarks,
  });
  const onProjection = (moved: Projection) => {
    projection.value = moved;
  };
  return (
    <>
      <Drawing layout={layout} cards={cards} onProjection={onProjection} />
      <Plates {...table} projection={projection.value} />
      <HandButtons {...table} />
      <Prompt {...table} projection={projection.value} />
      <Result {...table} />
    </>
  );
}

export function Table(table: {
  controller: TableController;
  state: State;
  scene: Scene;
}): JSX.Element {
  const [stage, size] = useSize<HTMLDivElement>();
  const layout = useLayout(size, table.scene);
  const putBack = ({ target }: Event) => {
    if (target instanceof Element && !target.closest("button, .note"))
      table.controller.select(null, null);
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
      {layout && <Contents {...table} layout={layout} />}
    </div>
  );
}
