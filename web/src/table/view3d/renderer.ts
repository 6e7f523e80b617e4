/** Keeps the 3D scene equal to what it is shown, and draws a frame only when something changed. */

import { Color, MeshLambertMaterial, Scene, WebGLRenderer } from "three";
import type { Settings } from "../../platform/settings/settings";
import type { Projection } from "../layout/geometry";
import type { Layout } from "../layout/layout";
import type { PosedCard } from "../layout/poses";
import { followGestures } from "./gestures";
import { Room } from "./room";
import { SolidCard } from "./solid-card";
import { halo, Pictures } from "./textures";
import { transformOf } from "./transforms";
import { Viewpoint } from "./viewpoint";

interface Show {
  layout: Layout;
  cards: (PosedCard & { face: string | null })[];
  back: string;
  cloth: string;
  camera: Settings["camera"];
  travel: number;
}

interface Listeners {
  /** Without this, the camera cannot be moved. */
  onProjection?(projection: Projection): void;
  onFailure(): void;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export class TableRenderer {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly room = new Room();
  private readonly pictures = new Pictures(() => this.arrange());
  private readonly back = new MeshLambertMaterial({ emissive: "#fff", emissiveIntensity: 0.25 });
  private readonly halo = halo();
  private readonly cards = new Map<number, SolidCard>();
  private shown: Show | null = null;
  private viewpoint: Viewpoint | null = null;
  private frame = 0;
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
    this.renderer.shadowMap.enabled = true;
    this.scene.background = new Color("#1a1410");
    this.scene.add(this.room.group);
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
    this.room.clothColour.set(show.cloth);
    this.pictures.keepOnly([show.back, ...show.cards.map(({ face }) => face)]);
    if (show.camera === before?.camera && isSame(show.layout, before.layout)) this.arrange();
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

  private build({ layout, camera }: Show): void {
    this.renderer.setDrawingBufferSize(
      layout.stage.width,
      layout.stage.height,
      Math.min(2, window.devicePixelRatio),
    );
    this.viewpoint = new Viewpoint(layout, camera);
    this.room.furnish(layout, this.viewpoint);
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
    if (back && back !== this.back.map)
      Object.assign(this.back, { map: back, emissiveMap: back, needsUpdate: true });
    for (const posed of shown.cards) {
      const card = this.cardFor(posed.key);
      const picture = posed.face ? this.pictures.of(posed.face) : null;
      card.dress(posed, picture);
      const transform = transformOf(posed, posed.face !== null, shown.layout, viewpoint);
      card.sendTo(transform, atOnce || posed.dragged ? 0 : shown.travel, now);
    }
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
    this.frame = 0;
    // A face takes a moment to draw, and until then its card would show the one before.
    if (!this.viewpoint || !this.pictures.isComplete) return;
    const now = performance.now();
    const moving = [...this.cards.values()].filter((card) => card.move(now));
    this.renderer.render(this.scene, this.viewpoint.camera);
    if (moving.length) this.askForFrame();
    else this.canvas.setAttribute("aria-busy", "false");
  }
}
