/** Steps the picture down on a device that cannot keep up. It never steps back up in one visit. */

/** Never under one pixel for each of the page's, or a card's index would blur. */
const LEVELS = [
  { density: 2, figuresMove: true },
  { density: 1.4, figuresMove: true },
  { density: 1, figuresMove: true },
  { density: 1, figuresMove: false },
] as const;
const [SLOW_FRAME, FRAMES] = [45, 16];

export class Quality {
  private level = 0;
  private waits: number[] = [];

  get now(): (typeof LEVELS)[number] {
    return LEVELS[this.level] ?? LEVELS[0];
  }

  /** Takes the milliseconds between two frames of one movement. True if it has stepped down. */
  note(wait: number): boolean {
    if (this.waits.push(wait) < FRAMES) return false;
    const isSlow = this.waits.filter((each) => each > SLOW_FRAME).length > FRAMES / 2;
    this.waits = [];
    if (!isSlow || this.level === LEVELS.length - 1) return false;
    this.level++;
    return true;
  }
}
