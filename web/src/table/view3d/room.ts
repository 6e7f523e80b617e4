/** The table, the chairs and the floor, under one lamp. */

import {
  type BufferGeometry,
  type Color,
  ExtrudeGeometry,
  Group,
  HemisphereLight,
  type Material,
  Mesh,
  MeshLambertMaterial,
  MeshPhongMaterial,
  Shape,
  ShapeGeometry,
  SpotLight,
  type Vector3,
} from "three";
import { bottomOf, rightOf, topOf } from "../layout/geometry";
import type { Layout } from "../layout/layout";
import { floorboards, nap, walnut } from "./textures";
import type { Viewpoint } from "./viewpoint";

export function rounded(width: number, height: number, radius: number): Shape {
  const [x, y, quarter] = [width / 2 - radius, height / 2 - radius, Math.PI / 2];
  return new Shape()
    .absarc(x, y, radius, 0, quarter)
    .absarc(-x, y, radius, quarter, 2 * quarter)
    .absarc(-x, -y, radius, 2 * quarter, 3 * quarter)
    .absarc(x, -y, radius, 3 * quarter, 4 * quarter);
}

function slab(shape: Shape, depth: number, bevel: number): BufferGeometry {
  return new ExtrudeGeometry(shape, {
    depth,
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelSegments: 4,
    curveSegments: 16,
  });
}

function lying(geometry: BufferGeometry, material: Material, height: number): Mesh {
  const mesh = new Mesh(geometry.rotateX(-Math.PI / 2), material);
  mesh.position.y = height;
  return mesh;
}

interface Top {
  width: number;
  depth: number;
  /** The lesser of the two, which everything else is measured by. */
  size: number;
}

export class Room {
  readonly group = new Group();
  private readonly cloth = new MeshLambertMaterial({ map: nap() });
  private readonly wood = new MeshPhongMaterial({
    map: walnut(),
    shininess: 55,
    specular: "#3d3226",
  });
  private readonly leather = new MeshPhongMaterial({ color: "#5a2b20", shininess: 18 });
  private readonly thread = new MeshLambertMaterial({
    color: "#d9b25f",
    transparent: true,
    opacity: 0.3,
  });
  private readonly floor = new MeshLambertMaterial({ map: floorboards() });
  private readonly lamp = new SpotLight("#fff0d8", 4.3, 0, 0.78, 1, 0);

  constructor() {
    this.lamp.castShadow = true;
    this.lamp.shadow.mapSize.setScalar(1024);
    Object.assign(this.lamp.shadow, { radius: 4, bias: -0.0004 });
  }

  get clothColour(): Color {
    return this.cloth.color;
  }

  furnish({ table, places }: Layout, viewpoint: Viewpoint): void {
    const [far, near] = [topOf(table), bottomOf(table)].map(
      (y) => viewpoint.spot({ x: table.x, y }).z,
    ) as [number, number];
    const width = 2 * viewpoint.spot({ x: rightOf(table), y: table.y - table.height * 0.1 }).x;
    const top = { width, depth: near - far, size: Math.min(width, near - far) };
    this.group.traverse((part) => part instanceof Mesh && part.geometry.dispose());
    this.group.clear().position.z = (near + far) / 2;
    const chairs = places
      .slice(1)
      .map((place) =>
        this.chair(viewpoint.spot(place).sub(this.group.position), top, places.length),
      );
    this.group.add(...this.table(top), ...chairs, ...this.lights(top));
  }

  private table({ width, depth, size }: Top): Mesh[] {
    const [rim, radius] = [Math.max(11, size * 0.045), size * 0.38];
    const inner = rounded(width - 2 * rim, depth - 2 * rim, radius - rim);
    const frame = rounded(width, depth, radius);
    frame.holes.push(inner);
    const cloth = lying(new ShapeGeometry(inner, 16), this.cloth, 0);
    const edge = lying(slab(frame, rim * 1.4, rim * 0.35), this.wood, -rim * 1.25);
    const floor = lying(
      new ShapeGeometry(rounded(size * 14, size * 14, size)),
      this.floor,
      -size * 0.5,
    );
    const under = lying(slab(inner, 2, 0), this.wood, -rim);
    cloth.receiveShadow = floor.receiveShadow = edge.castShadow = under.castShadow = true;
    const line = rounded(width - 5 * rim, depth - 5 * rim, radius - 2.5 * rim);
    line.holes.push(rounded(width - 5 * rim - 3, depth - 5 * rim - 3, radius - 2.5 * rim - 1.5));
    return [cloth, lying(new ShapeGeometry(line, 16), this.thread, 0.4), edge, floor, under];
  }

  /** Drawn up to the nearest stretch of the table's edge, and facing it. */
  private chair(player: Vector3, { width, depth, size }: Top, seats: number): Group {
    const [radius, span] = [size * 0.38, Math.min(size * 0.36, (1.25 * (width + depth)) / seats)];
    const core = player.clone();
    core.x = Math.sign(core.x) * Math.min(Math.abs(core.x), width / 2 - radius);
    core.z = Math.sign(core.z) * Math.min(Math.abs(core.z), depth / 2 - radius);
    const outward = player.clone().sub(core).normalize();
    const back = new Mesh(
      slab(rounded(span * 0.86, span * 0.6, span * 0.16), span * 0.04, span * 0.04),
      this.leather,
    );
    const frame = new Mesh(
      slab(rounded(span, span * 0.95, span * 0.2), span * 0.04, span * 0.02),
      this.wood,
    );
    back.position.set(0, span * 0.02, span * 0.36);
    frame.position.set(0, -span * 0.08, span * 0.43);
    const seat = lying(
      slab(rounded(span * 0.92, span * 0.8, span * 0.18), span * 0.05, span * 0.05),
      this.leather,
      -span * 0.55,
    );
    const chair = new Group().add(back, frame, seat);
    chair.position.copy(core).addScaledVector(outward, radius + span * 0.16);
    chair.rotation.y = Math.atan2(outward.x, outward.z);
    return chair;
  }

  private lights({ width, depth }: Top): (HemisphereLight | SpotLight | SpotLight["target"])[] {
    const reach = Math.max(width, depth);
    this.lamp.position.set(-reach * 0.16, reach * 0.78, -reach * 0.2);
    Object.assign(this.lamp.shadow.camera, {
      near: reach * 0.3,
      far: reach * 2.4,
    }).updateProjectionMatrix();
    return [this.lamp, this.lamp.target, new HemisphereLight("#ffe9cf", "#4a3020", 0.95)];
  }
}
