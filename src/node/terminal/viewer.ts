// Steps through a replay, or pages through a text, on a terminal.

import { Reel, STEPS_KEPT } from "../../engine/play/reel.ts";
import { grouped } from "../../lib/base/numbers.ts";
import { type Size, type ScreenView, wrapped } from "./layout.ts";
import { keyed, type Terminal, untilInputEnds, withTerminal } from "./terminal.ts";

/** Where a frame's action leaves the viewer: at another step, counting from 0, or here with something to say. */
export type Sequel = { step?: number; remark?: string };

/** One moment of a game. A replay may have millions, so each part is only made when it is asked for. */
export interface Frame {
  /** Nothing follows it. */
  last: boolean;
  view: ScreenView;
  /** What it adds to the game as printed. */
  told: () => string[];
  /** How things stand, for when the screens are gone. */
  summary: () => string[];
  /** Further things to do here, by the word whose first letter is their key. */
  actions?: Record<string, (terminal: Terminal) => Promise<Sequel | void>>;
}

/** On the way to the end, the keyboard is heard once in this many frames. */
const STRIDE = 20_000;

const OTHER_KEYS: Record<string, string> = {
  " ": "n",
  enter: "n",
  right: "n",
  down: "n",
  left: "b",
  up: "b",
  backspace: "b",
  end: "e",
  home: "s",
  escape: "q",
};

/** Moves on until the end, or until `goesOn` says no. */
async function run(
  terminal: Terminal,
  reel: Reel<Frame>,
  steps: number,
  goesOn: () => Promise<boolean>,
): Promise<void> {
  for (reel.forward(steps); !reel.current.last; reel.forward(steps)) {
    terminal.show(reel.current.view);
    if (!(await goesOn())) return;
  }
}

async function browse(terminal: Terminal, reel: Reel<Frame>): Promise<void> {
  for (let remark = ""; ; ) {
    const { view, last, actions = {} } = reel.current;
    const moves = last ? ["back", "start"] : ["next", "back", "play", "start", "end"];
    const words = [...moves, ...Object.keys(actions), "quit"];
    terminal.show(view);
    if (remark) terminal.say(remark);
    const pressed = (await terminal.key((last ? "The end.  " : "") + words.map(keyed).join("  "))) ?? "";
    const key = OTHER_KEYS[pressed] ?? pressed;
    if (key === "q") return;
    let sequel: Sequel | void = undefined;
    if (key === "n") reel.forward(1);
    else if (key === "b") reel.back(1);
    else if (key === "s") reel.back(Infinity);
    else if (key === "p") await run(terminal, reel, 1, () => terminal.playsOn());
    else if (key === "e")
      await run(terminal, reel, STRIDE, async () => !(await terminal.key("Press any key to stop.", 0)));
    else sequel = await Object.entries(actions).find(([word]) => word[0] === key)?.[1](terminal);
    if (sequel?.step !== undefined) reel.goTo(sequel.step);
    remark = sequel?.remark ?? (reel.isAtCut ? `Only the last ${grouped(STEPS_KEPT)} steps are kept.` : "");
  }
}

/**
 * Resolves to the lines that stay on the screen afterwards: how the game ended, wherever the viewer left it.
 * There must be at least one frame.
 */
export async function watch(frames: Iterable<Frame>): Promise<string[]> {
  const reel = new Reel(frames);
  await withTerminal((terminal) => untilInputEnds(() => browse(terminal, reel)));
  reel.forward(Infinity);
  return reel.current.summary();
}

/** Shows a text a screenful at a time under a heading, and waits for a key after each; after the last, if it has a prompt. */
export async function page(
  terminal: Terminal,
  heading: (columns: number) => string,
  text: readonly string[],
  lastPrompt?: string,
): Promise<void> {
  let laidOut = { columns: 0, lines: [""] };
  let [top, next] = [0, 0];
  const view = ({ columns, rows }: Size): string[] => {
    if (laidOut.columns !== columns) laidOut = { columns, lines: text.flatMap((line) => wrapped(line, columns)) };
    next = top + Math.max(1, rows - 1);
    return [heading(columns), ...laidOut.lines.slice(top, next)];
  };
  do {
    top = next;
    terminal.show(view);
    const more = next < laidOut.lines.length;
    const prompt = more ? "Press any key for more, or Q to skip the rest." : lastPrompt;
    if (prompt === undefined || (await terminal.key(prompt)) === "q") return;
  } while (next < laidOut.lines.length);
}
