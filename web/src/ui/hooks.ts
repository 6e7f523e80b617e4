import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clubName } from "../platform/api/me";
import { pageTitle } from "../platform/attention";

type Size = { width: number; height: number };

export function useTitle(title: string): void {
  const club = clubName.value;
  useEffect(() => {
    pageTitle.value = `${title} · ${club}`;
  }, [title, club]);
}

export function useSize<Measured extends HTMLElement>(): [RefObject<Measured>, Size | null] {
  const element = useRef<Measured>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return;
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = measured;
      if (width && height) setSize({ width, height });
    });
    observer.observe(measured);
    return () => observer.disconnect();
  }, []);
  return [element, size];
}

/** Something that is made for a key, and closed when the key changes or the page goes. */
export function useResource<Thing extends { close(): void }>(
  open: () => Thing,
  key: unknown,
): Thing {
  const held = useRef<{ key: unknown; thing: Thing }>();
  if (!held.current || held.current.key !== key) held.current = { key, thing: open() };
  const { thing } = held.current;
  useLayoutEffect(() => () => thing.close(), [thing]);
  return thing;
}
