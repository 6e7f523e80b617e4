/** The figures round the table. All their sleeves are one draw call, and all their paws another. */

import {
  Color,
  CylinderGeometry,
  Group,
  InstancedMesh,
  MathUtils,
  MeshPhongMaterial,
  Object3D,
  SphereGeometry,
  Vector3,
} from "three";
import { CARVINGS } from "../../../ui/figures/carvings";
import { plainDoll } from "../../../ui/figures/dolls";
import type { Feat, Gesture } from "../../company";
import type { Layout, Stand } from "../../layout/layout";
import { empty } from "../carving";
import type { Viewpoint } from "../viewpoint";
import { Feats } from "./feats";
import { Figure, STATURE } from "./figure";

export interface Guest {
  place: number;
  figure: string;
  /** Of a plain doll's coat. */
  colour: string;
  gesture: Gesture | null;
  hasHorns: boolean;
}

export interface Told {
  moment: string;
  guests: Guest[];
  /** A place. */
  watched: number | null;
  feat: Feat["kind"] | null;
}

const MOST_ARMS = 18;
const UP = new Vector3(0, 1, 0);
/** Seen from higher than this, a figure leans back, or it would be only the top of a head. */
const STEEPEST = 38;

export class Company {
  readonly group = new Group();
  private readonly seated = new Group();
  private readonly feats = new Feats();
  private readonly wood = new MeshPhongMaterial({
    flatShading: true,
    shininess: 22,
    specular: "#1c1812",
  });
  private readonly sleeves = new InstancedMesh(
    new CylinderGeometry(0.27, 0.36, 1, 8),
    this.wood,
    MOST_ARMS,
  );
  private readonly paws = new InstancedMesh(new SphereGeometry(0.35, 8, 6), this.wood, MOST_ARMS);
  private readonly figures = new Map<number, Figure>();
  private room: { layout: Layout; viewpoint: Viewpoint } | null = null;
  private cast = "";
  private moment = "";

  constructor() {
    this.sleeves.frustumCulled = this.paws.frustumCulled = false;
    this.group.add(this.seated, this.sleeves, this.paws, this.feats.group);
  }

  seat(layout: Layout, viewpoint: Viewpoint): void {
    this.room = { layout, viewpoint };
    this.cast = "";
    this.feats.stage(layout, viewpoint);
  }

  tell({ moment, guests, watched, feat }: Told, motion: number, now: number): void {
    this.carve(guests);
    for (const { place, gesture, hasHorns } of guests) {
      const figure = this.figures.get(place);
      if (!figure) continue;
      figure.horns.visible = hasHorns;
      figure.lookAt(watched === place ? null : this.spotOf(watched), motion, now);
      if (gesture && moment !== this.moment && this.moment)
        figure.make(gesture, this.reachOf(place, gesture), motion, now);
    }
    this.moment = moment;
    this.feats.show(motion ? feat : null, motion, now);
  }

  /** Whether anything is still moving. */
  move(now: number): boolean {
    const figures = [...this.figures.values()];
    const moving = [this.feats.move(now), ...figures.map((figure) => figure.move(now))];
    this.sleeves.count = this.paws.count = 0;
    for (const figure of figures) this.addArms(figure);
    for (const { instanceMatrix, instanceColor } of [this.sleeves, this.paws])
      for (const changed of [instanceMatrix, instanceColor])
        if (changed) changed.needsUpdate = true;
    return moving.includes(true);
  }

  private addArms(figure: Figure): void {
    const [limb, { x: size }] = [new Object3D(), figure.group.scale];
    const add = (mesh: InstancedMesh, colour: string) => {
      limb.updateMatrix();
      mesh.setMatrixAt(mesh.count, limb.matrix);
      mesh.setColorAt(mesh.count++, new Color(colour));
    };
    for (const { shoulder, paw } of figure.arms()) {
      limb.position.lerpVectors(shoulder, paw, 0.5);
      limb.quaternion.setFromUnitVectors(UP, paw.clone().sub(shoulder).normalize());
      limb.scale.set(size, shoulder.distanceTo(paw), size);
      add(this.sleeves, figure.carving.coat);
      limb.position.copy(paw);
      limb.scale.setScalar(size);
      add(this.paws, figure.carving.paws);
    }
  }

  private carve(guests: Guest[]): void {
    const cast = guests.map(({ place, figure, colour }) => [place, figure, colour]).join();
    if (cast === this.cast) return;
    this.cast = cast;
    empty(this.seated);
    this.figures.clear();
    for (const guest of guests) {
      const stand = this.room?.layout.stands?.[guest.place];
      if (stand && this.room)
        this.figures.set(guest.place, this.figureAt(stand, guest, this.room.viewpoint));
    }
  }

  private figureAt(stand: Stand, guest: Guest, viewpoint: Viewpoint): Figure {
    const waist = viewpoint.spot(stand);
    const [pitch, size] = [
      viewpoint.pitchAt(waist),
      (stand.height * viewpoint.unitsAt(waist)) / STATURE,
    ];
    const figure = new Figure(
      CARVINGS[guest.figure] ?? plainDoll(guest.colour, guest.place),
      Math.min(pitch, STEEPEST) * 0.6,
    );
    const { group } = figure;
    // Set back along the line of sight, so that the table's edge is before it.
    group.position
      .copy(waist)
      .addScaledVector(waist.clone().sub(viewpoint.eye).normalize(), size * 0.7);
    group.rotation.set(
      -MathUtils.degToRad(Math.max(0, pitch - STEEPEST)),
      MathUtils.clamp(Math.atan2(-waist.x, size * 12), -0.55, 0.55),
      0,
    );
    group.scale.setScalar(size);
    this.seated.add(group);
    group.updateWorldMatrix(true, false);
    return figure;
  }

  /** A figure, the viewer, or the middle of the table. */
  private spotOf(place: number | null): Vector3 {
    if (place === 0) return this.room?.viewpoint.eye ?? new Vector3();
    return this.figures.get(place ?? 0)?.group.position ?? new Vector3();
  }

  private reachOf(place: number, gesture: Gesture): Vector3 {
    const slot = gesture === "play" ? this.room?.layout.slots[place] : undefined;
    return (slot && this.room?.viewpoint.spot(slot)) || new Vector3();
  }
}
