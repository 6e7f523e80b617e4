/** What a feat brings onto the table: a shower of painted chips, or the losers' goat. */

import {
  CircleGeometry,
  Color,
  DoubleSide,
  Group,
  InstancedMesh,
  MathUtils,
  MeshBasicMaterial,
  Object3D,
} from "three";
import { GOAT } from "../../../ui/figures/animals";
import { GOLD, INK } from "../../../ui/figures/faces";
import { ball, cone, drum, pair } from "../../../ui/figures/parts";
import { FEAT_MS } from "../../celebration";
import type { Feat } from "../../company";
import type { Layout } from "../../layout/layout";
import { carved } from "../carving";
import type { Viewpoint } from "../viewpoint";

const CHIPS = 90;
const COLOURS = [GOLD, "#d9382b", "#fff3d6", "#3f8fd0"];

/** It stands side on, with its head turned to the viewer. */
const GOATS_BODY = [
  ball(GOAT.coat, [0.3, 1.75, 0], [1.6, 0.95, 0.9]),
  ball(GOAT.coat, [-0.85, 2.4, 0.15], [0.55, 0.85, 0.55], -20),
  cone(GOAT.coat, [1.9, 2.45, 0], [0.2, 0.36, 0.2], 35),
  ball("#c2402f", [0.35, 2.1, 0], [0.8, 0.66, 0.94]),
  ball(GOLD, [-1.1, 1.75, 0.75], 0.24),
  ...[-0.42, 0.42]
    .flatMap((z) =>
      pair(
        drum(GOAT.coat, [0.9, 0.7, z], [0.2, 0.6, 0.2]),
        drum(INK, [0.9, 0.1, z], [0.23, 0.12, 0.23]),
      ),
    )
    .map((leg) => ({ ...leg, at: [leg.at[0] + 0.3, leg.at[1], leg.at[2]] as typeof leg.at })),
];

export class Feats {
  readonly group = new Group();
  private readonly head = carved(GOAT.head);
  private readonly goat = new Group().add(carved(GOATS_BODY), this.head);
  private readonly chips = new InstancedMesh(
    new CircleGeometry(0.14, 4),
    new MeshBasicMaterial({ side: DoubleSide }),
    CHIPS,
  );
  private playing: { kind: Feat["kind"]; at: number; lasts: number } | null = null;

  constructor() {
    this.head.position.set(-1.15, 3.3, 0.4);
    this.chips.frustumCulled = false;
    for (let at = 0; at < CHIPS; at++)
      this.chips.setColorAt(at, new Color(COLOURS[at % COLOURS.length]));
    this.group.add(this.goat, this.chips);
  }

  stage({ cloth }: Layout, viewpoint: Viewpoint): void {
    const spot = viewpoint.spot({ x: cloth.x, y: cloth.y + cloth.height * 0.38 });
    this.group.position.copy(spot);
    this.group.rotation.x = -MathUtils.degToRad(Math.max(0, viewpoint.pitch - 35));
    this.group.scale.setScalar((Math.min(cloth.width, cloth.height) * viewpoint.unitsAt(spot)) / 8);
  }

  show(kind: Feat["kind"] | null, motion: number, now: number): void {
    if (kind !== this.playing?.kind)
      this.playing = kind && { kind, at: now, lasts: FEAT_MS * motion };
  }

  /** Whether it is still moving. */
  move(now: number): boolean {
    const { kind, at = 0, lasts = 0 } = this.playing ?? {};
    const share = kind ? Math.min(1, (now - at) / lasts) : 1;
    this.goat.visible = kind === "goat" && share < 1;
    this.chips.visible = kind !== "goat" && share < 1;
    if (this.goat.visible) this.hop(share);
    if (this.chips.visible) this.shower(share);
    return share < 1;
  }

  private hop(share: number): void {
    const coming = Math.min(1, share / 0.45);
    this.goat.position.set(7 * (1 - coming), Math.abs(Math.sin(coming * 3 * Math.PI)) * 0.9, 0);
    this.head.rotation.set(-0.3, 0, coming < 1 ? 0 : 0.22 * Math.sin((share - 0.45) * 26));
  }

  private shower(share: number): void {
    const chip = new Object3D();
    for (let at = 0; at < CHIPS; at++) {
      const [angle, speed, rise] = [at * 2.4, 1.5 + (at % 7) * 0.6, 5 + (at % 5) * 1.3];
      const out = speed * Math.sqrt(share);
      chip.position.set(
        Math.cos(angle) * out,
        4 * rise * share * (1 - share),
        Math.sin(angle) * out - 1,
      );
      chip.rotation.set(at + share * 14, at * 2 + share * 9, 0);
      chip.updateMatrix();
      this.chips.setMatrixAt(at, chip.matrix);
    }
    this.chips.instanceMatrix.needsUpdate = true;
  }
}
