/**
 * One card with two faces, on its way from one transform to the next. Cards are drawn last, in the
 * order that 2D stacks them, so nothing in the room can hide one.
 */

import {
  type Camera,
  Group,
  type Material,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Quaternion,
  Shape,
  ShapeGeometry,
  type Texture,
  Vector3,
} from "three";
import { CARD_SHAPE } from "../../model/cards";
import type { PosedCard } from "../layout/poses";
import { painted } from "./painting";
import type { Transform } from "./transforms";

function cardboard(): ShapeGeometry {
  const [radius, quarter] = [0.08, Math.PI / 2];
  const [x, y] = [0.5 - radius, CARD_SHAPE / 2 - radius];
  const outline = new Shape()
    .absarc(x, y, radius, 0, quarter)
    .absarc(-x, y, radius, quarter, 2 * quarter)
    .absarc(-x, -y, radius, 2 * quarter, 3 * quarter)
    .absarc(x, -y, radius, 3 * quarter, 4 * quarter);
  const geometry = new ShapeGeometry(outline, 3);
  const uv = geometry.getAttribute("uv");
  for (let at = 0; at < uv.count; at++)
    uv.setXY(at, uv.getX(at) + 0.5, uv.getY(at) / CARD_SHAPE + 0.5);
  return geometry;
}

const FRONT = cardboard();
const BACK = cardboard().rotateY(Math.PI);
const HALO = new PlaneGeometry(1.42, 1.84);

/** The usual choice among a texture's reduced copies leaves a small card's index soft. */
function sharpen(shader: { fragmentShader: string }): void {
  const sharper = "diffuseColor *= texture2D(map, vMapUv, -0.7);";
  shader.fragmentShader = shader.fragmentShader.replace(
    "#include <map_fragment>",
    `#ifdef USE_MAP\n${sharper}\n#endif`,
  );
}

const ON_TOP = { transparent: true, depthTest: false, depthWrite: false };

export const cardBack = (): MeshBasicMaterial =>
  new MeshBasicMaterial({ ...ON_TOP, color: "#f0e8dc" });

/** A card's outline, blurred: its shadow, or its glow when it is winning. */
export function halo(): Texture {
  return painted(96, 120, (brush) => {
    const white = { shadowColor: "#fff", fillStyle: "#fff", strokeStyle: "#fff" };
    Object.assign(brush, white, { shadowBlur: 9, lineWidth: 14, lineJoin: "round" });
    brush.strokeRect(19, 19, 58, 82);
    brush.fillRect(19, 19, 58, 82);
  });
}

const eased = (share: number): number => 1 - (1 - share) ** 3;

export class SolidCard {
  readonly group = new Group();
  /** Unlit, so that a face has the same colours wherever the lamp is. */
  private readonly face = Object.assign(new MeshBasicMaterial(ON_TOP), {
    onBeforeCompile: sharpen,
  });
  /** It lies on the cloth, or leans there. */
  castsShadow = false;
  private readonly sides: [Mesh, Mesh];
  private readonly halo: Mesh<PlaneGeometry, MeshBasicMaterial>;
  private from: Transform = { position: new Vector3(), quaternion: new Quaternion(), width: 0 };
  private to: Transform | null = null;
  private leftAt = 0;
  private travel = 0;

  constructor(back: Material, halo: Texture) {
    this.sides = [new Mesh(FRONT, this.face), new Mesh(BACK, back)];
    this.halo = new Mesh(HALO, new MeshBasicMaterial({ map: halo, ...ON_TOP }));
    this.halo.renderOrder = -1;
    this.group.add(...this.sides, this.halo);
  }

  /** A card that is turning face down keeps its picture while it turns. */
  dress({ zone, dim, winning, marked, layer }: PosedCard, picture: Texture | null): void {
    if (picture && picture !== this.face.map)
      Object.assign(this.face, { map: picture, needsUpdate: true });
    this.face.color.set(dim ? "#b3b3b3" : "#fff");
    const isHeldUp = zone === "own" || zone === "open";
    this.castsShadow = !isHeldUp && zone !== "hand";
    this.halo.visible = winning || isHeldUp || zone === "trick";
    Object.assign(this.group, { visible: true, renderOrder: 1 + layer });
    this.halo.material.color.set(winning ? "#ffd75e" : marked ? "#2f8cff" : "#000");
    this.halo.material.opacity = winning || marked ? 1 : 0.35;
    this.halo.scale.setScalar(winning || marked ? 1.02 : 0.95);
  }

  sendTo(transform: Transform, travel: number, now: number): void {
    const { to } = this;
    if (
      to?.position.equals(transform.position) &&
      to.quaternion.equals(transform.quaternion) &&
      to.width === transform.width
    )
      return;
    const { position, quaternion, scale } = this.group;
    this.from = { position: position.clone(), quaternion: quaternion.clone(), width: scale.x };
    Object.assign(this, { to: transform, leftAt: now, travel: to ? travel : 0 });
  }

  /** Whether it is still on its way. */
  move(now: number, camera: Camera): boolean {
    const { from, to, group } = this;
    if (!to) return false;
    const share = this.travel
      ? eased(Math.min(1, Math.max(0, now - this.leftAt) / this.travel))
      : 1;
    const width = from.width + (to.width - from.width) * share;
    group.position.lerpVectors(from.position, to.position, share);
    // Lifted as it turns, so that no corner passes through the cloth.
    group.position.y +=
      Math.sin(share * Math.PI) * width * 0.25 * from.quaternion.angleTo(to.quaternion);
    group.quaternion.slerpQuaternions(from.quaternion, to.quaternion, share);
    group.scale.setScalar(width);
    const toEye = camera.position.clone().sub(group.position);
    const showsFace = toEye.dot(new Vector3(0, 0, 1).applyQuaternion(group.quaternion)) > 0;
    [this.sides[0].visible, this.sides[1].visible] = [showsFace, !showsFace];
    return share < 1;
  }
}
