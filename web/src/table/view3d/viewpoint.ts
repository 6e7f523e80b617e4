/**
 * The camera. From each preset, one unit at the middle of the table is one pixel, and things stand
 * where the flat layout would show them; so whatever is clear and legible in 2D is so here too.
 */

import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import type { Settings } from "../../platform/settings/settings";
import { clamp, type Point } from "../layout/geometry";
import type { Layout } from "../layout/layout";

const PITCHES = { seat: 50, above: 80, low: 36 };
const LIMITS = { yaw: 40, lowest: 26, highest: 86, nearest: 0.78, furthest: 1.5 };

export class Viewpoint {
  readonly camera = new PerspectiveCamera();
  /** The camera before the player has moved it. */
  private readonly preset = new PerspectiveCamera();
  private readonly focalLength: number;
  readonly pitch: number;
  private moved = { yaw: 0, pitch: 0, distance: 1 };

  constructor(
    private readonly layout: Layout,
    preset: Settings["camera"],
  ) {
    const { width, height } = layout.stage;
    this.focalLength = Math.max(height * 1.9, width * 0.8);
    this.pitch = PITCHES[preset];
    this.aim(this.preset);
    this.aim(this.camera);
  }

  orbit(yaw: number, pitch: number, zoom: number): void {
    this.moved = {
      yaw: clamp(this.moved.yaw + yaw, -LIMITS.yaw, LIMITS.yaw),
      pitch: clamp(
        this.moved.pitch + pitch,
        LIMITS.lowest - this.pitch,
        LIMITS.highest - this.pitch,
      ),
      distance: clamp(this.moved.distance / zoom, LIMITS.nearest, LIMITS.furthest),
    };
    this.aim(this.camera);
  }

  reset(): void {
    this.moved = { yaw: 0, pitch: 0, distance: 1 };
    this.aim(this.camera);
  }

  /** The spot, at a height above the cloth, that the preset shows at a point of the screen. */
  spot(point: Point, height = 0): Vector3 {
    const ray = this.rayThrough(point, this.preset);
    return ray.multiplyScalar((height - this.preset.position.y) / ray.y).add(this.preset.position);
  }

  /** The units that fill one pixel at a spot. */
  unitsAt(spot: Vector3): number {
    return -spot.clone().applyMatrix4(this.preset.matrixWorldInverse).z / this.focalLength;
  }

  /** A spot held before the eyes, wherever the camera is, at which a pixel is so many units. */
  held(point: Point, units: number): Vector3 {
    return this.rayThrough(point, this.camera)
      .multiplyScalar(units * this.focalLength)
      .add(this.camera.position);
  }

  /** Where a point of the flat layout is seen now. */
  seen(point: Point): Point {
    const { x, y } = this.spot(point).project(this.camera);
    return {
      x: ((x + 1) * this.layout.stage.width) / 2,
      y: ((1 - y) * this.layout.stage.height) / 2,
    };
  }

  private rayThrough({ x, y }: Point, camera: PerspectiveCamera): Vector3 {
    const { cloth } = this.layout;
    return new Vector3(
      (x - cloth.x) / this.focalLength,
      (cloth.y - y) / this.focalLength,
      -1,
    ).applyQuaternion(camera.quaternion);
  }

  private aim(camera: PerspectiveCamera): void {
    const { stage, cloth } = this.layout;
    const { yaw, pitch, distance } = this.moved;
    const fromAbove = MathUtils.degToRad(90 - this.pitch - pitch);
    camera.position.setFromSphericalCoords(
      this.focalLength * distance,
      fromAbove,
      MathUtils.degToRad(yaw),
    );
    camera.lookAt(0, 0, 0);
    camera.fov = MathUtils.radToDeg(2 * Math.atan(stage.height / 2 / this.focalLength));
    camera.near = this.focalLength * 0.15;
    camera.far = this.focalLength * 8;
    camera.setViewOffset(
      stage.width,
      stage.height,
      stage.x - cloth.x,
      stage.y - cloth.y,
      stage.width,
      stage.height,
    );
    camera.updateMatrixWorld();
  }
}
