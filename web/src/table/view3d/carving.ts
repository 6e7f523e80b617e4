/** Turns parts into one geometry with flat facets, as a knife leaves them. */

import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  MathUtils,
  Mesh,
  MeshPhongMaterial,
  type Object3D,
  SphereGeometry,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Part } from "../../ui/figures/parts";

const { degToRad } = MathUtils;

export const PAINTED_WOOD = new MeshPhongMaterial({
  vertexColors: true,
  flatShading: true,
  shininess: 22,
  specular: "#1c1812",
});

function blank({ shape, size }: Part): BufferGeometry {
  const facets = Math.max(...size) < 0.2 ? 8 : 12;
  if (shape === "ball") return new SphereGeometry(1, facets, facets * 0.75);
  if (shape === "cone") return new ConeGeometry(1, 2, facets);
  return shape === "drum" ? new CylinderGeometry(1, 1, 2, facets) : new BoxGeometry(2, 2, 2);
}

function shaped(part: Part): BufferGeometry {
  const geometry = blank(part)
    .scale(...part.size)
    .rotateZ(degToRad(-part.roll))
    .rotateX(degToRad(part.nod))
    .translate(...part.at);
  const [paint, count] = [
    new Color(part.colour).toArray(),
    geometry.getAttribute("position").count,
  ];
  const colours = Float32Array.from({ length: count * 3 }, (_, at) => paint[at % 3] ?? 0);
  return geometry.setAttribute("color", new BufferAttribute(colours, 3));
}

export const carved = (parts: Part[]): Mesh =>
  new Mesh(mergeGeometries(parts.map(shaped)), PAINTED_WOOD);

/** Takes everything out of it, and frees its shapes. Materials may be shared, so they stay. */
export function empty(group: Object3D): void {
  group.traverse((part) => part instanceof Mesh && part.geometry.dispose());
  group.clear();
}
