import { BOTS, PETS } from "./animals.ts";
import { DOLLS } from "./dolls.ts";
import type { Carving } from "./faces.ts";

/** By the name that an account keeps, or that of a bot's animal. */
export const CARVINGS: Record<string, Carving> = { ...BOTS, ...PETS, ...DOLLS };
