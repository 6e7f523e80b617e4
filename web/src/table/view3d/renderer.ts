/** Keeps the 3D scene equal to what it is shown, and draws a frame only when something changed. */

import { Scene, WebGLRenderer } from "three";
import { TRAVEL_MS } from "../../platform/settings/device";
import type { Settings } from "../../platform/settings/settings";
import type { Projection } from "../layout/geometry";
import type { Layout } from "../layout/layout";
import type { PosedCard } from "../layout/poses";
import { Company, type Told } from "./figures/company";
import { followGestures } from "./gestures";
import { Pictures } from "./pictures";
import { PLACES } from "./places/places";
import { Room } from "./places/room";
import type { Score } from "./places/score";
import { Quality } from "./quality";
import { Shadows } from "./shadows";
import { cardBack, halo, SolidCard } from "./solid-card";
import { transformOf } from "./transforms";
import { Viewpoint } from "./viewpoint";

export interface Show {
  layout: Layout;
  cards: (PosedCard & { face: string | null })[];
  back: string;
  place: Settings["place"];
  cloth: string;
  camera: Settings["camera"];
  company: Told;
  score: Score;
  /** What every movement's length is multiplied by. */
  motion: number;
}

interface Listeners {
  /** Without this, the camera cannot be moved. */
  onProjection?(projection: Projection): void;
  onFailure(): void;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const setting = ({ layout, camera, place, cloth }: Show) => [layout, camera, place, cloth];

/** What one table has learnt of the device holds for the next. */
const quality = new Quality();

export class TableRenderer {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly room = new Room();
  private readonly company = new Company();
  private readonly pictures = new Pictures(() => this.arrange());
  private readonly back = cardBack();
  private readonly halo = halo();
  private readonly shadows = new Shadows(this.halo);
  private readonly cards = new Map<number, SolidCard>();
  private shown: Show | null = null;
  private viewpoint: Viewpoint | null = null;
  private frame = 0;
  /** When the last frame was drawn, if something was then still moving. */
  private drawnAt = 0;
  private isClosed = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly listeners: Listeners,
  ) {
    const context = canvas.getContext("webgl2", {
      antialias: true,
      alpha: false,
      powerPreference: "low-power",
    });
    if (!context) throw new Error("There is no WebGL.");
    this.renderer = new WebGLRenderer({ canvas, context });
    this.scene.add(this.room.group, this.company.group, this.shadows.mesh);
    canvas.addEventListener("webglcontextlost", listeners.onFailure);
    if (!listeners.onProjection) return;
    followGestures(canvas, {
      orbit: (yaw, pitch, zoom) => this.look(() => this.viewpoint?.orbit(yaw, pitch, zoom)),
      reset: () => this.look(() => this.viewpoint?.reset()),
    });
  }

  show(show: Show): void {
    const before = this.shown;
    if (isSame(show, before)) return;
    this.shown = show;
    this.pictures.keepOnly([show.back, ...show.cards.map(({ face }) => face)]);
    if (before && isSame(setting(show), setting(before))) this.arrange();
    else this.look(() => this.build(show));
  }

  close(): void {
    this.isClosed = true;
    cancelAnimationFrame(this.frame);
    this.canvas.removeEventListener("webglcontextlost", this.listeners.onFailure);
    this.listeners.onProjection?.((point) => point);
    this.renderer.dispose();
    // A browser allows a page only a few contexts, and a player may switch views often.
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  private build({ layout, camera, place, cloth }: Show): void {
    this.resize(layout);
    this.viewpoint = new Viewpoint(layout, camera);
    this.renderer.setClearColor(PLACES[place].dark);
    this.room.furnish(PLACES[place], cloth, layout, this.viewpoint);
    this.company.seat(layout, this.viewpoint);
  }

  private resize({ stage }: Layout): void {
    const density = Math.min(quality.now.density, window.devicePixelRatio);
    this.renderer.setDrawingBufferSize(stage.width, stage.height, density);
  }

  /** The hand and the plates must follow the camera at once. */
  private look(moveCamera: () => void): void {
    moveCamera();
    this.arrange(true);
    this.listeners.onProjection?.((point) => this.viewpoint?.seen(point) ?? point);
  }

  private arrange(atOnce = false): void {
    const { shown, viewpoint } = this;
    if (!shown || !viewpoint || this.isClosed) return;
    const [back, now] = [this.pictures.of(shown.back), performance.now()];
    if (back && back !== this.back.map) Object.assign(this.back, { map: back, needsUpdate: true });
    for (const card of this.cards.values()) card.group.visible = false;
    for (const posed of shown.cards) {
      const card = this.cardFor(posed.key);
      card.dress(posed, posed.face ? this.pictures.of(posed.face) : null);
      const transform = transformOf(posed, posed.face !== null, shown.layout, viewpoint);
      card.sendTo(transform, atOnce || posed.dragged ? 0 : TRAVEL_MS * 1.2 * shown.motion, now);
    }
    this.room.write(shown.score);
    this.company.tell(shown.company, quality.now.figuresMove ? shown.motion : 0, now);
    this.askForFrame();
  }

  private cardFor(key: number): SolidCard {
    const card = this.cards.get(key) ?? new SolidCard(this.back, this.halo);
    if (!this.cards.has(key)) this.scene.add(card.group);
    this.cards.set(key, card);
    return card;
  }

  private askForFrame(): void {
    this.canvas.setAttribute("aria-busy", "true");
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const [now, before, { viewpoint, shown }] = [performance.now(), this.drawnAt, this];
    this.frame = this.drawnAt = 0;
    // A face takes a moment to draw, and until then its card would show the one before.
    if (!viewpoint || !shown || !this.pictures.isComplete) return;
    if (before && quality.note(now - before)) this.resize(shown.layout);
    const cards = [...this.cards.values()].filter(({ group }) => group.visible);
    const moving = [
      ...cards.map((card) => card.move(now, viewpoint.camera)),
      this.company.move(now),
    ];
    this.shadows.cast(cards);
    this.renderer.render(this.scene, viewpoint.camera);
    this.drawnAt = moving.includes(true) ? now : 0;
    if (this.drawnAt) this.askForFrame();
    else this.canvas.setAttribute("aria-busy", "false");
  }
}
