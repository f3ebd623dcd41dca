// The ways back into a saved game: the one that the browser keeps, or a file.
import type { JSX, TargetedEvent } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../core/base/failures.ts";
import { LIMITS } from "../../../core/base/limits.ts";
import { type Found, foundIn, SAVE_FILE, unfinishedIn } from "../../../core/play/lcr/found.ts";
import type { Saved } from "../../../core/play/lcr/save-format.ts";
import { describeFound, refusalOf } from "../../../core/wording/lcr/saving.ts";
import { saveFile, textOfFile } from "../../base/files.ts";
import { Faults } from "../../widgets/faults.tsx";
import { Lines } from "./lines.tsx";
import { shortName } from "./names.ts";
import { BROWSER, foundInBrowser, keptText } from "./storage.ts";

interface RestoringProps {
  /** `restored` is the browser's text, if that is where the game comes from. */
  onRestore(this: void, saved: Saved, restored?: string): void;
}

export function KeptGame({ onRestore }: RestoringProps): JSX.Element | null {
  const text = keptText();
  const found = useMemo(() => foundInBrowser(text), [text]);
  const saved = unfinishedIn(found);
  if (text === undefined) return null;
  return (
    <section class="card lcr-kept" aria-label="Saved game">
      <Lines lines={describeFound(found, BROWSER, shortName)} />
      {found.kind === "refused" && <Faults error={refusalOf(found.error, SAVE_FILE)} />}
      <div class="row">
        {saved && (
          <button type="button" class="primary" onClick={() => onRestore(saved, text)}>
            Go on with it
          </button>
        )}
        <button type="button" onClick={() => saveFile(SAVE_FILE, text)}>
          Copy it to a file
        </button>
      </div>
    </section>
  );
}

function foundInFile(file: File): Promise<Found> {
  return textOfFile(file, LIMITS.fileBytes).then(
    (text) => foundIn(text, file.name),
    (error: unknown) => ({ kind: "foreign", why: messageOf(error) }),
  );
}

export function OpenFile({ onRestore }: RestoringProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<unknown>(undefined);
  const open = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const found = await foundInFile(file);
    const saved = unfinishedIn(found);
    if (saved) onRestore(saved);
    else if (found.kind === "refused") setRefusal(refusalOf(found.error, file.name));
    else setRefusal(describeFound(found, file.name, shortName).join(" "));
  };
  useEffect(() => {
    const onDrop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file || !picker.current?.parentElement?.offsetParent) return;
      event.preventDefault();
      void open(file);
    };
    // Before Simulate, which takes any drop that is left.
    addEventListener("drop", onDrop, { capture: true });
    return () => removeEventListener("drop", onDrop, { capture: true });
  }, []);
  const onPick = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    void open(input.files?.[0]);
    // Or the same file, once mended, could not be chosen again.
    input.value = "";
  };
  return (
    <div class="lcr-tools">
      <button type="button" onClick={() => picker.current?.click()}>
        Open a saved game
      </button>
      <input ref={picker} type="file" hidden onChange={onPick} />
      {refusal !== undefined && <Faults error={refusal} />}
    </div>
  );
}
