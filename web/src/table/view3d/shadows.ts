/** The cards' shadows on the table, as soft patches in one draw call. A shadow map would double the calls. */

import {
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  PlaneGeometry,
  type Texture,
  Vector3,
} from "three";
import type { SolidCard } from "./solid-card";

const MOST = 24;

export class Shadows {
  readonly mesh: InstancedMesh;

  constructor(blur: Texture) {
    const dark = new MeshBasicMaterial({
      map: blur,
      color: "#000",
      opacity: 0.26,
      transparent: true,
      depthWrite: false,
    });
    this.mesh = new InstancedMesh(new PlaneGeometry(1.36, 1.72).rotateX(-Math.PI / 2), dark, MOST);
    this.mesh.frustumCulled = false;
  }

  /** One for each heap, or a pack's would be black. */
  cast(cards: SolidCard[]): void {
    const [patch, cast] = [new Object3D(), [] as Vector3[]];
    for (const { group, castsShadow } of cards) {
      const { position, quaternion, scale } = group;
      if (
        !castsShadow ||
        cast.length === MOST ||
        cast.some((other) => other.distanceTo(position) < scale.x / 2)
      )
        continue;
      const across = new Vector3(1, 0, 0).applyQuaternion(quaternion);
      patch.position.set(position.x + position.y * 0.14, 0.6, position.z - position.y * 0.9);
      patch.rotation.y = Math.atan2(-across.z, across.x);
      patch.scale.setScalar(scale.x);
      patch.updateMatrix();
      this.mesh.setMatrixAt(cast.push(position) - 1, patch.matrix);
    }
    this.mesh.count = cast.length;
    this.mesh.instanceMatrix.needsUpdate = true;
  }
}
