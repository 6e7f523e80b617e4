import type { Texture } from "three";
import { painted } from "./painting";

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
