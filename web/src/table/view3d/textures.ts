/** Surfaces painted on the spot: cloth, wood, floorboards, and the cards' pictures. */

import { CanvasTexture, MathUtils, RepeatWrapping, SRGBColorSpace, type Texture } from "three";

function painted(
  width: number,
  height: number,
  paint: (brush: CanvasRenderingContext2D) => void,
): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (brush) paint(brush);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

function tiled(
  size: number,
  units: number,
  paint: (brush: CanvasRenderingContext2D) => void,
): Texture {
  MathUtils.seededRandom(size);
  const texture = painted(size, size, paint);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.repeat.setScalar(1 / units);
  return texture;
}

const chance = (): number => MathUtils.seededRandom();

/** Nearly white, so that the material's colour dyes it. */
export function nap(): Texture {
  return tiled(128, 128, (brush) => {
    const pixels = brush.createImageData(128, 128);
    for (let at = 0; at < pixels.data.length; at += 4)
      pixels.data.fill(228 + chance() * 27, at, at + 3)[at + 3] = 255;
    brush.putImageData(pixels, 0, 0);
  });
}

function grain(brush: CanvasRenderingContext2D, ground: string): void {
  brush.fillStyle = ground;
  brush.fillRect(0, 0, 256, 256);
  for (let line = 0; line < 260; line++) {
    brush.fillStyle =
      chance() < 0.7 ? `rgba(30,12,0,${chance() * 0.2})` : `rgba(255,200,140,${chance() * 0.1})`;
    const [x, y, length, width] = [
      chance() * 256,
      chance() * 256,
      60 + chance() * 190,
      0.5 + chance() * 1.5,
    ];
    for (const wrap of [0, -256]) brush.fillRect(x + wrap, y, length, width);
  }
}

export const walnut = (): Texture => tiled(256, 300, (brush) => grain(brush, "#7c4a26"));

export function floorboards(): Texture {
  return tiled(256, 460, (brush) => {
    grain(brush, "#65462e");
    for (let board = 0; board < 8; board++) {
      brush.fillStyle = `rgba(0,0,0,${chance() * 0.25})`;
      brush.fillRect(0, board * 32, 256, 32);
      brush.fillStyle = "#1d1108";
      brush.fillRect(0, board * 32, 256, 1);
      brush.fillRect(chance() * 256, board * 32, 1, 32);
    }
  });
}

/** A card's outline, blurred: its shadow in the hand, or its glow when it is winning. */
export function halo(): Texture {
  return painted(96, 120, (brush) => {
    const white = { shadowColor: "#fff", fillStyle: "#fff", strokeStyle: "#fff" };
    Object.assign(brush, white, { shadowBlur: 9, lineWidth: 14, lineJoin: "round" });
    brush.strokeRect(19, 19, 58, 82);
  });
}

/** The cards' pictures as textures. One that is still being drawn is null. */
export class Pictures {
  private readonly known = new Map<string, Texture | null>();
  private waiting = 0;

  constructor(private readonly onDrawn: () => void) {}

  get isComplete(): boolean {
    return this.waiting === 0;
  }

  of(address: string): Texture | null {
    if (!this.known.has(address)) this.draw(address);
    return this.known.get(address) ?? null;
  }

  /** A phone has little memory for textures, and a long match goes through the whole pack. */
  keepOnly(addresses: (string | null)[]): void {
    if (this.known.size < 40) return;
    for (const [address, texture] of this.known) {
      if (!texture || addresses.includes(address)) continue;
      texture.dispose();
      this.known.delete(address);
    }
  }

  private draw(address: string): void {
    const image = new Image();
    this.known.set(address, null);
    this.waiting++;
    image.onload = () => {
      this.known.set(
        address,
        painted(300, 420, (brush) => brush.drawImage(image, 0, 0, 300, 420)),
      );
      this.waiting--;
      this.onDrawn();
    };
    image.src = address;
  }
}
