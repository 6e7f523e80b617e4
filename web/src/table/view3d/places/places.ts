import type { Settings } from "../../../platform/settings/settings";
import { cardRoom } from "./card-room";
import { courtyard } from "./courtyard";
import { kitchen } from "./kitchen";
import type { Place } from "./place";

export const PLACES: Record<Settings["place"], Place> = { courtyard, kitchen, cardRoom };

export const SOUND_EVERY = 2_000;
