/** The simple shapes that figures and things are carved from. `z` points at the viewer. */

export type Triple = [number, number, number];

export interface Part {
  shape: "ball" | "cone" | "drum" | "block";
  colour: string;
  at: Triple;
  /** Half its width, height and depth. */
  size: Triple;
  /** In degrees: clockwise as the viewer sees it, and with its top towards them. */
  roll: number;
  nod: number;
}

const maker =
  (shape: Part["shape"]) =>
  (colour: string, at: Triple, size: number | Triple, roll = 0, nod = 0): Part => ({
    shape,
    colour,
    at,
    size: typeof size === "number" ? [size, size, size] : size,
    roll,
    nod,
  });

export const ball = maker("ball");
export const cone = maker("cone");
export const drum = maker("drum");
export const block = maker("block");

/** Each with its mirror image. */
export const pair = (...parts: Part[]): Part[] =>
  parts.flatMap((part) => {
    const [x, y, z] = part.at;
    return [part, { ...part, at: [-x, y, z], roll: -part.roll }];
  });

export const several = <Thing>(count: number, make: (at: number) => Thing | Thing[]): Thing[] =>
  Array.from({ length: count }, (_, at) => make(at)).flat() as Thing[];
