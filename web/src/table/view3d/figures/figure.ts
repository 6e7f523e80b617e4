/** One wooden figure. It is measured in radii of its head, from its waist, and faces along z. */

import { Group, MathUtils, type Mesh, Vector3 } from "three";
import { HORNS } from "../../../ui/figures/animals";
import { type Carving, CREAM, GOLD } from "../../../ui/figures/faces";
import { ball, drum, type Part, pair, several } from "../../../ui/figures/parts";
import type { Gesture } from "../../company";
import { carved } from "../carving";

const { clamp, degToRad, smoothstep } = MathUtils;

/** From the waist to the tips of most ears. */
export const STATURE = 3.75;
const [NECK, TURNS_IN, LONGEST_ARM] = [1.55, 320, 3.2];
const LASTS: Record<Gesture, number> = {
  deal: 280,
  play: 520,
  gather: 620,
  cheer: 1_400,
  sigh: 1_400,
};

const body = ({ coat, back = [] }: Carving): Part[] => [
  ball(coat, [0, 0.1, 0], [1.16, 1.55, 0.98]),
  drum(CREAM, [0, 1.38, 0.02], [0.66, 0.13, 0.62]),
  ...several(3, (at) => ball(GOLD, [0, 0.95 - at * 0.42, 0.82 + at * 0.07], 0.09)),
  ...pair(
    ball("#4a3626", [0.5, -1.25, 0.6], [0.44, 0.42, 0.85]),
    ball("#33241a", [0.52, -2, 1.3], [0.32, 0.62, 0.34]),
  ),
  drum("#8a5f38", [0, -1.72, 0], [1.2, 0.14, 1.1]),
  ...pair(
    drum("#6b4526", [0.8, -4.8, 0.6], [0.15, 3, 0.15]),
    drum("#6b4526", [0.8, -4.8, -0.6], [0.15, 3, 0.15]),
  ),
  ...back,
];

export interface Arm {
  shoulder: Vector3;
  paw: Vector3;
}

export class Figure {
  readonly group = new Group();
  readonly horns: Mesh = carved(HORNS);
  private readonly torso = new Group();
  private readonly head = new Group();
  private gaze = { from: new Vector3(), to: new Vector3(), at: 0, lasts: 0 };
  private act: { gesture: Gesture; towards: Vector3; at: number; lasts: number } | null = null;
  private swing = 0;

  /** `lifted` is the degrees by which it raises its face to the viewer. */
  constructor(
    readonly carving: Carving,
    private readonly lifted: number,
  ) {
    const face = carved(carving.head).add(this.horns);
    face.position.y = 0.75;
    this.head.add(face).position.y = NECK;
    this.head.rotation.order = "YXZ";
    this.group.add(this.torso.add(carved(body(carving)), this.head));
  }

  /** With no spot, at its own cards. It never turns so far that its face is lost. */
  lookAt(spot: Vector3 | null, motion: number, now: number): void {
    const { x, z } = spot ? this.group.worldToLocal(spot.clone()) : new Vector3(0, 0, 1);
    const turned = this.group.rotation.y;
    const to = new Vector3(
      spot ? 0 : 0.26,
      clamp(Math.atan2(x, Math.abs(z) + 2) + turned, -0.8, 0.8) - turned,
    );
    if (!to.equals(this.gaze.to))
      this.gaze = { from: this.gazeAt(now), to, at: now, lasts: TURNS_IN * motion };
  }

  /** The dealer's hand finishes one sweep before it begins the next. */
  make(gesture: Gesture, towards: Vector3, motion: number, now: number): void {
    if (!motion || (gesture === "deal" && this.act?.gesture === "deal")) return;
    this.act = {
      gesture,
      towards: this.group.worldToLocal(towards.clone()),
      at: now,
      lasts: LASTS[gesture] * motion,
    };
  }

  /** Whether it is still moving. */
  move(now: number): boolean {
    if (this.act && now >= this.act.at + this.act.lasts) this.act = null;
    const { act, head, torso } = this;
    const share = act ? (now - act.at) / act.lasts : 0;
    const [gaze, is] = [
      this.gazeAt(now),
      (...kinds: Gesture[]) => Number(kinds.some((each) => each === act?.gesture)),
    ];
    this.swing = Math.min(1, Math.sin(Math.PI * share) * (1 + is("cheer", "sigh")));
    head.rotation.x =
      gaze.x - degToRad(this.lifted) + this.swing * (0.5 * is("sigh") - 0.2 * is("cheer"));
    head.rotation.y = gaze.y + this.swing * 0.3 * is("sigh") * Math.sin(share * 5 * Math.PI);
    torso.rotation.x = this.swing * 0.2 * is("play", "gather", "deal");
    torso.position.y = is("cheer") * 0.5 * Math.abs(Math.sin(share * 3 * Math.PI));
    return act !== null || now < this.gaze.at + this.gaze.lasts;
  }

  /** In the room's own measures. */
  arms(): Arm[] {
    this.torso.updateWorldMatrix(true, false);
    return [-1, 1].map((side) => {
      const shoulder = new Vector3(side * 0.92, 0.95, 0.1);
      const paw = new Vector3(side * 0.66, 0.36, 1.25).lerp(
        this.pawWanted(side, shoulder),
        this.swing,
      );
      return { shoulder: this.torso.localToWorld(shoulder), paw: this.torso.localToWorld(paw) };
    });
  }

  private pawWanted(side: number, shoulder: Vector3): Vector3 {
    const { gesture, towards = shoulder } = this.act ?? {};
    if (gesture === "cheer") return new Vector3(side * 1.7, 2.6, 0.4);
    if (gesture === "sigh") return new Vector3(side * 0.85, 1.75, 0.95);
    const reaches = gesture === "gather" || side === (towards.x < 0 ? -1 : 1);
    if (!reaches) return new Vector3(side * 0.3, 0.36, 1.25);
    const way = towards.clone().sub(shoulder).clampLength(0, LONGEST_ARM).add(shoulder);
    // Straight at the viewer, or any lower, and its name would hide it.
    return way.set(side * Math.max(1.7, Math.abs(way.x)), 1.7, Math.min(2.2, way.z));
  }

  private gazeAt(now: number): Vector3 {
    const { from, to, at, lasts } = this.gaze;
    return from.clone().lerp(to, lasts ? smoothstep(now, at, at + lasts) : 1);
  }
}
