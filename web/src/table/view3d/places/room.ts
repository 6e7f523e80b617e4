/** Builds a place round a layout: its table, backdrop and floor, its light, and what lies about. */

import {
  CatmullRomCurve3,
  DirectionalLight,
  ExtrudeGeometry,
  Group,
  HemisphereLight,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  MirroredRepeatWrapping,
  type Object3D,
  PlaneGeometry,
  Shape,
  SpotLight,
  type Texture,
  TubeGeometry,
  Vector2,
  Vector3,
} from "three";
import { ball, block } from "../../../ui/figures/parts";
import { type Box, bottomOf, leftOf, rightOf } from "../../layout/geometry";
import type { Layout } from "../../layout/layout";
import { tallestFigure } from "../../layout/seated";
import { carved, empty } from "../carving";
import { painted, tiled } from "../painting";
import type { Viewpoint } from "../viewpoint";
import { FLOOR, type Place } from "./place";
import { type Score, written } from "./score";
import { freeSpot, outlineOf, ringOf, type Top, topOfTable } from "./table-top";

interface Plan {
  place: Place;
  layout: Layout;
  viewpoint: Viewpoint;
  top: Top;
  /** In pixels, and what the furniture is measured by. */
  figure: number;
}

interface Surfaces {
  backdrop: MeshBasicMaterial;
  floor: MeshLambertMaterial;
  table: MeshLambertMaterial;
  edge: MeshPhongMaterial;
}

/** The painted part, its top, and its pixels to a unit. A turned camera sees it mirrored to each side. */
const BACKDROP = { width: 8, top: 1.8, detail: 256, copies: 5 };

function backdropOf(place: Place): Texture {
  const { width, top, detail, copies } = BACKDROP;
  const texture = painted(width * detail, (top - FLOOR) * detail, (brush) => {
    brush.setTransform(detail, 0, 0, -detail, (width * detail) / 2, top * detail);
    place.paintBackdrop(brush);
  });
  texture.wrapS = MirroredRepeatWrapping;
  texture.repeat.x = copies;
  texture.anisotropy = 1;
  return texture;
}

function surfacesOf(place: Place, cloth: string): Surfaces {
  return {
    backdrop: new MeshBasicMaterial({ map: backdropOf(place) }),
    floor: new MeshLambertMaterial({ map: tiled(place.paintFloor), color: "#999" }),
    table: new MeshLambertMaterial({ map: tiled((brush) => place.paintTable(brush, cloth)) }),
    edge: new MeshPhongMaterial({ color: place.edge.colour, shininess: 50, specular: "#3d3226" }),
  };
}

function tableOf(
  { place, layout, viewpoint, top, figure }: Plan,
  { table, edge }: Surfaces,
): Mesh[] {
  const outline = outlineOf(top, layout.cloth.x).map((point) => viewpoint.spot(point));
  const slab = new ExtrudeGeometry(new Shape(outline.map(({ x, z }) => new Vector2(x, -z))), {
    depth: figure * 0.14,
    bevelEnabled: false,
  });
  table.map?.repeat.setScalar(1 / (figure * 2.8));
  const board = new Mesh(slab.rotateX(-Math.PI / 2).translate(0, -figure * 0.14, 0), [table, edge]);
  const rim = new TubeGeometry(
    new CatmullRomCurve3(outline, true),
    240,
    figure * (0.02 + 0.055 * place.edge.rim),
    8,
    true,
  );
  return [board, new Mesh(rim, edge)];
}

/** It stands behind the far figures, with its 0 seen at the table's far edge. */
function sceneryOf(
  { place, layout, viewpoint, top, figure }: Plan,
  { backdrop, floor }: Surfaces,
): Group {
  const edge = viewpoint.spot({ x: layout.cloth.x, y: top.far });
  const behind = figure * viewpoint.unitsAt(edge) * 1.3;
  const drop = behind * Math.tan((Math.min(40, viewpoint.pitchAt(edge)) * Math.PI) / 180);
  const scenery = new Group();
  scenery.position.set(0, -drop, edge.z - behind);
  scenery.scale.setScalar(
    Math.max(top.far * 0.97, figure * 0.8) * viewpoint.unitsAt(scenery.position),
  );
  const width = BACKDROP.width * BACKDROP.copies;
  const wall = new PlaneGeometry(width, BACKDROP.top - FLOOR).translate(
    0,
    (BACKDROP.top + FLOOR) / 2,
    0,
  );
  const ground = new PlaneGeometry(width, width)
    .rotateX(-Math.PI / 2)
    .translate(0, FLOOR, width / 2);
  floor.map?.repeat.setScalar(width / 2);
  const behindAll = [new Mesh(wall, backdrop), new Mesh(ground, floor)];
  for (const mesh of behindAll) mesh.renderOrder = 1; // What the table covers is then not shaded.
  return scenery.add(...behindAll, carved(place.furniture));
}

function lightsOf({ place: { light }, layout, viewpoint, top }: Plan): Object3D[] {
  const reach = Math.max(
    layout.cloth.width * 0.8,
    -viewpoint.spot({ x: layout.cloth.x, y: top.far }).z * 1.1,
  );
  const lamp = new SpotLight(light.key, light.lamp, 0, 0.9, 1, 0);
  const key = new DirectionalLight(light.key, 1.25);
  lamp.position.set(0, reach, 0);
  key.position.set(-0.7, 0.35, 0.8);
  return [lamp, lamp.target, key, new HemisphereLight(light.sky, light.ground, light.fill)];
}

/** Laid by its corners on the screen, or at the side of a wide view its lines would slant. */
function sheetOn(box: Box, viewpoint: Viewpoint, material: Material): Mesh {
  const corners = [
    [-0.4, -0.42],
    [0.46, -0.5],
    [-0.5, 0.5],
    [0.48, 0.4],
  ].map(([across = 0, down = 0]) =>
    viewpoint.spot({ x: box.x + across * box.width, y: box.y + down * box.height }, 1),
  );
  return new Mesh(new PlaneGeometry().setFromPoints(corners), material);
}

/** Hung where the figures cover least of it. */
function sheetIn(
  scenery: Group,
  { stands = [] }: Layout,
  viewpoint: Viewpoint,
  material: Material,
): Mesh {
  const room = (spot: Vector3) => {
    const { x, y } = viewpoint.pointOf(spot.clone().multiply(scenery.scale).add(scenery.position));
    return Math.min(
      ...stands.map((stand) =>
        stand ? Math.hypot(stand.x - x, stand.y - stand.height / 2 - y) : Infinity,
      ),
    );
  };
  const spots = [0.66, 0.33, 0, -0.33].map((x) => new Vector3(x, 0.42, 0.3));
  const sheet = new Mesh(new PlaneGeometry(0.46, 0.35).rotateZ(0.04), material);
  sheet.position.copy(spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best)));
  return sheet;
}

/** A board stands on a post, and paper is pinned. */
const holderOf = ({ score }: Place): Mesh =>
  carved([
    score === "chalk"
      ? block("#6b5138", [0, -0.9, -0.03], [0.025, 0.8, 0.02])
      : ball("#b5352b", [0, 0.16, 0.01], 0.018),
  ]);

export class Room {
  readonly group = new Group();
  private readonly sheet = new MeshBasicMaterial({ transparent: true, color: "#f3ecdc" });
  private painted: { place: Place; cloth: string; surfaces: Surfaces } | null = null;
  private isScoreHung = false;
  private score = "";

  furnish(place: Place, cloth: string, layout: Layout, viewpoint: Viewpoint): void {
    const top = topOfTable(layout, viewpoint, place.edge.roundness);
    const plan = { place, layout, viewpoint, top, figure: tallestFigure(layout.stage) };
    const surfaces = this.surfacesFor(place, cloth);
    const scenery = sceneryOf(plan, surfaces);
    empty(this.group);
    this.group.add(scenery, ...tableOf(plan, surfaces), ...lightsOf(plan));
    this.layOutThings(plan, scenery);
  }

  write(score: Score): void {
    if (!this.painted || String(score) === this.score) return;
    this.score = String(score);
    this.sheet.map?.dispose();
    const map = written(score, this.painted.place.score, this.isScoreHung);
    Object.assign(this.sheet, { map, needsUpdate: true, visible: score.length > 0 });
  }

  private surfacesFor(place: Place, cloth: string): Surfaces {
    if (this.painted?.place === place && this.painted.cloth === cloth) return this.painted.surfaces;
    for (const old of Object.values(this.painted?.surfaces ?? {}) as MeshBasicMaterial[]) {
      old.map?.dispose();
      old.dispose();
    }
    this.painted = { place, cloth, surfaces: surfacesOf(place, cloth) };
    return this.painted.surfaces;
  }

  /** The score has first choice. If the table has no room for it, it hangs behind. */
  private layOutThings({ place, layout, viewpoint, top, figure }: Plan, scenery: Group): void {
    const { cloth } = layout;
    const wish = {
      x: leftOf(cloth),
      y: bottomOf(cloth),
      width: figure * 0.72,
      height: figure * 0.46,
    };
    const sheet = freeSpot(layout, top, wish, [], wish.height / 2);
    if (sheet) this.group.add(sheetOn(sheet, viewpoint, this.sheet));
    else scenery.add(sheetIn(scenery, layout, viewpoint, this.sheet).add(holderOf(place)));
    [this.isScoreHung, this.score] = [!sheet, "none"];
    const taken = [...(sheet ? [sheet] : []), ...(layout.rows ? [] : [ringOf(layout)])];
    for (const [at, parts] of place.things.entries()) {
      const size = figure * 0.46;
      const near = {
        x: at % 2 ? leftOf(cloth) : rightOf(cloth),
        y: at > 1 ? bottomOf(cloth) : cloth.y,
        width: size,
        height: size,
      };
      const box = freeSpot(layout, top, near, taken);
      if (!box) return;
      const thing = carved(parts);
      thing.position.copy(viewpoint.spot({ x: box.x, y: box.y + size * 0.25 }));
      thing.scale.setScalar((size / 2) * viewpoint.unitsAt(thing.position));
      this.group.add(thing);
      taken.push({ ...box, width: size * 1.6, height: size * 1.6 });
    }
  }
}
