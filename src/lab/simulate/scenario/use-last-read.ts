// Text is often invalid for a moment while it is typed, so the form and the rows keep showing the last valid tree.

import { useMemo, useRef } from "preact/hooks";
import type { Node } from "../../../lib/schema/tree.ts";
import { isEditable } from "../../base/editing.ts";
import type { GameName } from "../../games.ts";
import { gameIn } from "./reading.ts";

interface Read {
  game: GameName;
  tree: Node;
}

/** `inStep` is whether `read` is of this very text, which can then be edited. */
export function useLastRead(text: string, tree: Node | undefined): { read: Read | undefined; inStep: boolean } {
  const last = useRef<Read | undefined>(undefined);
  const now = useMemo(() => {
    const game = gameIn(tree);
    return tree && game && isEditable(text) ? { game, tree } : undefined;
  }, [tree]);
  last.current = now ?? last.current;
  return { read: last.current, inStep: now !== undefined };
}
