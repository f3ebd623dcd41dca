import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * For a table, with its dice and its controls, which may need the whole of a small screen: scrolls it into sight when its
 * view comes to the front, and when `occasion` changes. Someone who is choosing a game in the heading is left there.
 */
export function useInSight(inFront: boolean, occasion?: unknown): RefObject<HTMLDivElement | null> {
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (inFront && !document.activeElement?.matches(".heading select"))
      table.current?.scrollIntoView({ block: "nearest" });
  }, [inFront, occasion]);
  return table;
}
