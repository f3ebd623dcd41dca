// Keeps the game in hand in the browser. Nothing else that is there is overwritten without a yes.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { capitalised } from "../../../core/base/words.ts";
import { SAVE_FILE } from "../../../core/play/lcr/found.ts";
import { leftToPlay, type PlayState } from "../../../core/play/lcr/play.ts";
import { saveText } from "../../../core/play/lcr/save-format.ts";
import { describeHeld, describeSaved } from "../../../core/wording/lcr/saving.ts";
import { saveFile } from "../../base/files.ts";
import { shortName } from "./names.ts";
import { BROWSER, foundInBrowser, keep, keptText } from "./storage.ts";

interface KeepingProps {
  state: PlayState;
  /** Where in the lab this is. */
  table: string;
  /** The browser's text, if the game was restored from it. */
  restored: string | undefined;
}

function InTheWay({ text, onOverwrite }: { text: string; onOverwrite(this: void): void }): JSX.Element | null {
  const found = useMemo(() => foundInBrowser(text), [text]);
  if (found.kind === "nothing") return null;
  return (
    <div class="lcr-caution">
      <p role="alert">
        {describeHeld(found, capitalised(BROWSER))}{" "}
        {found.kind === "saved" && `It is that of ${describeSaved(found.saved, shortName)}. `}
        Unless you overwrite it, the game below will not survive a reload.
      </p>
      <div class="row">
        <button type="button" onClick={onOverwrite}>
          Overwrite it
        </button>
        <button type="button" onClick={() => saveFile(SAVE_FILE, text)}>
          Copy it to a file
        </button>
      </div>
    </div>
  );
}

export function Keeping({ state, table, restored }: KeepingProps): JSX.Element | null {
  // The browser is looked at before each write, since another tab may have put its own game there.
  const own = useRef(restored);
  const [trouble, setTrouble] = useState<{ other: string } | "refused" | undefined>(undefined);
  const write = (): void => {
    const [saved, held] = [leftToPlay(state), keptText()];
    const text = saved && saveText(saved);
    if (held !== undefined && held !== own.current && held !== text) return setTrouble({ other: held });
    const isKept = keep(text, table);
    if (isKept) own.current = text;
    setTrouble(isKept ? undefined : "refused");
  };
  useLayoutEffect(write, [state]);
  if (!trouble || state.over) return null;
  if (trouble === "refused") {
    return (
      <p class="lcr-caution" role="alert">
        This browser will not keep the game, so it will not survive a reload. You can still save it to a file.
      </p>
    );
  }
  const overwrite = (): void => {
    own.current = trouble.other;
    write();
  };
  return <InTheWay text={trouble.other} onOverwrite={overwrite} />;
}
