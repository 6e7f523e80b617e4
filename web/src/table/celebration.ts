import { useLayoutEffect, useState } from "preact/hooks";
import { motion } from "../platform/settings/device";
import type { Cues } from "./company";

export const FEAT_MS = 1_800;

/** The cues, with their feat only while it has the table to itself. Any press ends that. */
export function useCelebration(cues?: Cues): Cues | undefined {
  const [ended, setEnded] = useState("");
  const isOn = Boolean(cues?.feat && motion.value && ended !== cues.moment);
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    const end = () => setEnded(cues?.moment ?? "");
    const timer = setTimeout(end, FEAT_MS * motion.peek());
    for (const press of ["click", "keydown"]) document.addEventListener(press, end, true);
    return () => {
      clearTimeout(timer);
      for (const press of ["click", "keydown"]) document.removeEventListener(press, end, true);
    };
  }, [isOn, cues?.moment]);
  return cues && (isOn ? cues : { ...cues, feat: null });
}
