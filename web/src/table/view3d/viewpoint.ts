/**
 * The camera. From each preset, one unit at the middle of the table is one pixel, and things stand
 * where the flat layout would show them; so whatever is clear and legible in 2D is so here too.
 */

import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import type { Settings } from "../../platform/settings/settings";
import { clamp, type Point } from "../layout/geometry";
import type { Layout } from "../layout/layout";

/**
 * `pitch` is how far down the middle of the cloth is seen. A seated camera tilts less than that and
 * has its picture shifted instead, so that walls and figures stay upright. `lens` is the focal
 * length, in heights of the stage.
 */
const PRESETS = {
  seat: { pitch: 33, tilt: 14, lens: 1.2 },
  low: { pitch: 23, tilt: 8, lens: 1.6 },
  above: { pitch: 80, tilt: 80, lens: 1.9 },
};
const LIMITS = { yaw: 40, lowest: 16, highest: 86, nearest: 0.78, furthest: 1.5 };

export class Viewpoint {
  readonly camera = new PerspectiveCamera();
  /** The camera before the player has moved it. */
  private readonly preset = new PerspectiveCamera();
  private readonly focalLength: number;
  readonly pitch: number;
  readonly tilt: number;
  /** In radians, from the middle of the cloth up to where the camera points. */
  private readonly shift: number;
  /** Where it points, on the screen. */
  private readonly centre: Point;
  private moved = { yaw: 0, pitch: 0, distance: 1 };

  constructor(
    private readonly layout: Layout,
    preset: Settings["camera"],
  ) {
    const { width, height } = layout.stage;
    const { pitch, tilt, lens } = PRESETS[preset];
    this.focalLength = Math.max(height * lens, width * 0.8);
    [this.pitch, this.tilt] = [pitch, tilt];
    this.shift = MathUtils.degToRad(pitch - tilt);
    this.centre = {
      x: layout.cloth.x,
      y: layout.cloth.y - this.focalLength * Math.tan(this.shift),
    };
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

  /** Where the preset's eye is. */
  get eye(): Vector3 {
    return this.preset.position;
  }

  /** The degrees by which the preset looks down at a spot. */
  pitchAt(spot: Vector3): number {
    return MathUtils.radToDeg(Math.atan2(this.eye.y - spot.y, this.eye.z - spot.z));
  }

  /** The spot that the preset shows at a point of the screen, where a pixel is so many units. */
  before(point: Point, units: number): Vector3 {
    return this.rayThrough(point, this.preset)
      .multiplyScalar(units * this.focalLength)
      .add(this.eye);
  }

  /** Where the preset shows a spot. */
  pointOf(spot: Vector3): Point {
    return this.onScreen(spot, this.preset);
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
    return this.onScreen(this.spot(point), this.camera);
  }

  private onScreen(spot: Vector3, camera: PerspectiveCamera): Point {
    const { x, y } = spot.clone().project(camera);
    return {
      x: ((x + 1) * this.layout.stage.width) / 2,
      y: ((1 - y) * this.layout.stage.height) / 2,
    };
  }

  private rayThrough({ x, y }: Point, camera: PerspectiveCamera): Vector3 {
    return new Vector3(
      (x - this.centre.x) / this.focalLength,
      (this.centre.y - y) / this.focalLength,
      -1,
    ).applyQuaternion(camera.quaternion);
  }

  private aim(camera: PerspectiveCamera): void {
    const { stage } = this.layout;
    const { yaw, pitch, distance } = this.moved;
    const fromAbove = MathUtils.degToRad(90 - this.pitch - pitch);
    camera.position.setFromSphericalCoords(
      (this.focalLength * distance) / Math.cos(this.shift),
      fromAbove,
      MathUtils.degToRad(yaw),
    );
    camera.lookAt(0, 0, 0);
    camera.rotateX(this.shift);
    camera.fov = MathUtils.radToDeg(2 * Math.atan(stage.height / 2 / this.focalLength));
    camera.near = this.focalLength * 0.15;
    camera.far = this.focalLength * 14;
    camera.setViewOffset(
      stage.width,
      stage.height,
      stage.x - this.centre.x,
      stage.y - this.centre.y,
      stage.width,
      stage.height,
    );
    camera.updateMatrixWorld();
  }
}
