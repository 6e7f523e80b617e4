/** The table itself: a drawing, under one layer of plates and buttons that 2D and 3D share. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { gameOf } from "../games/games";
import { cardsOf } from "../model/cards";
import { seatsAt } from "../model/moment";
import type { Scene } from "../model/scene";
import { t } from "../platform/language";
import { settings } from "../platform/settings/settings";
import { useSize } from "../ui/hooks";
import { useCelebration } from "./celebration";
import type { Commentary } from "./commentary";
import type { Cues } from "./company";
import type { TableController } from "./controller";
import { HandButtons } from "./controls/HandButtons";
import { Plates } from "./controls/Plates";
import { Prompt } from "./controls/Prompt";
import { TableMarks } from "./controls/TableMarks";
import { Drawing, solid } from "./Drawing";
import type { Projection, Size } from "./layout/geometry";
import { CARD_SCALES, type Layout, layOut } from "./layout/layout";
import { poseCards } from "./layout/poses";
import type { AtTable, OnShow, Slots } from "./props";
import "./table.css";

/** More seats than this need most of a phone's screen. */
const CROWD = 6;

function useLayout(size: Size | null, scene: Scene): Layout | null {
  const { view } = scene.moment;
  const space = size && {
    ...size,
    seats: seatsAt(view),
    handSize: view.packets.reduce((sum, packet) => sum + packet, 0),
    hasStock: view.turn_up !== undefined || view.stock_size > 0,
    mostCards: gameOf(view).mostCards,
    hasOpenHands: scene.hasOpenHands,
    cardScale: CARD_SCALES[settings.value.cardSize],
  };
  const [seated, isFromAbove] = [solid.value?.seatedLayout, settings.value.camera === "above"];
  return useMemo(() => {
    const textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    return (
      space && (seated?.({ ...space, textScale }, isFromAbove) ?? layOut({ ...space, textScale }))
    );
  }, [size, JSON.stringify(space), seated, isFromAbove]);
}

function Contents({ cues, ...table }: AtTable & { cues?: Cues }): JSX.Element {
  const { controller, state, scene, layout } = table;
  const projection = useSignal<Projection>((point) => point);
  const { trumpMarks, showLegal } = settings.value;
  const playable = controller.question.value?.inHand.flatMap(cardsOf) ?? [];
  const cards = poseCards(scene, layout, {
    cards: controller.hand.cards.value,
    raised: cardsOf(controller.selected.value ?? controller.source.pending?.value ?? null),
    dragged: controller.hand.dragged.value,
    playable: showLegal && playable.length ? playable : null,
    trumpMarks,
  });
  const onProjection = (moved: Projection) => {
    projection.value = moved;
  };
  return (
    <>
      <Drawing
        layout={layout}
        cards={cards}
        onShow={{ state, scene }}
        cues={cues}
        onProjection={table.hasFixedCamera ? undefined : onProjection}
      />
      <TableMarks {...table} projection={projection.value} />
      <Plates {...table} projection={projection.value} />
      {controller.source.input && <HandButtons {...table} />}
      <Prompt {...table} projection={projection.value} />
    </>
  );
}

function Spoken({ commentary }: { commentary: Commentary }): JSX.Element {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label={t("commentary")}>
      {commentary.lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

interface Props extends Slots {
  controller: TableController;
  /** Laid over the table, as a deal's result is. */
  children?: ComponentChildren;
}

function Measured({ children, ...table }: Props & OnShow): JSX.Element {
  const { controller, scene } = table;
  const { deal, view, stage } = scene.moment;
  const [element, size] = useSize<HTMLDivElement>();
  const layout = useLayout(size, scene);
  const cues = useCelebration(solid.value?.cuesAt(table.state, scene));
  const pressOnTable = ({ target }: Event) => {
    if (!(target instanceof Element) || target.closest("button, .note")) return;
    controller.select(null, null);
    controller.source.skipDealing?.();
  };
  const classes = [
    "stage",
    seatsAt(view) > CROWD && "crowded",
    solid.value && "solid",
    cues?.feat && "celebrating",
  ];
  return (
    <div
      class={classes.filter(Boolean).join(" ")}
      onPointerDown={pressOnTable}
      ref={element}
      data-deal={deal}
      data-phase={view.phase}
      data-stage={stage}
    >
      {layout && <Contents {...table} layout={layout} cues={cues} />}
      {layout && children}
      <Spoken commentary={controller.commentary} />
    </div>
  );
}

export function Table(props: Props): JSX.Element | null {
  const { source } = props.controller;
  const [state, scene] = [source.state.value, source.scene.value];
  return state && scene && <Measured {...props} state={state} scene={scene} />;
}
