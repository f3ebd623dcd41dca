// Opens files that are chosen in the file dialog, or dropped anywhere on the page.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { UrlState } from "../../app/url-state.ts";
import { nameOfFile } from "../../engine/scenario/source.ts";
import { InputError } from "../../lib/base/errors.ts";
import { keepOnce } from "../base/store.ts";
import type { Go } from "../base/view.ts";
import { startWorker } from "../base/workers.ts";
import { entryOfSave, FORMS } from "../games.ts";
import { Faults } from "../widgets/faults.tsx";
import type { SimulateCalls } from "./calls.ts";
import { entryOfRun } from "./kept.ts";
import { logOf } from "./log.tsx";
import { gameIn, textAt, treeOf } from "./scenario/reading.ts";

const INPUT = "sim-open";

export function OpenButton(): JSX.Element {
  return (
    <button
      type="button"
      title="A scenario, a run.json, a log of dice or a saved game"
      onClick={() => document.getElementById(INPUT)?.click()}
    >
      Open a file
    </button>
  );
}

/** The URL state for opened files. A log joins the current scenario; a scenario joins a current log that has none. */
async function urlWith(files: readonly File[], front: UrlState | undefined): Promise<UrlState> {
  const { calls, died, stop } = startWorker<SimulateCalls>("simulate");
  const all = await Promise.race([Promise.all(files.map((file) => calls.opened(file))), died]).finally(stop);
  const [{ parts, save, progress }] = all;
  const [scenarios, logs] = (["scenario", "dice"] as const).map((part) =>
    all.flatMap((own) => (own.parts[part] === undefined ? [] : [own.parts])),
  );
  if (scenarios.length > 1 || logs.length > 1 || (all.length > 1 && all.some((own) => own.save ?? own.progress)))
    throw new InputError("Open one file, or a scenario and a log of dice together.");
  const entry =
    save === undefined
      ? progress &&
        entryOfRun(
          { view: "simulate", ...parts },
          textAt(treeOf({ view: "simulate", ...parts }), ["description"]) ?? nameOfFile(parts.file ?? ""),
          progress,
        )
      : entryOfSave(save);
  if (entry) return { ...entry.url, kept: keepOnce(entry) };
  if (front?.view === "build" && !logs[0] && !parts.search)
    return { view: "build", scenario: parts.scenario, file: parts.file };
  const here: UrlState = front?.view === "simulate" ? front : { view: "simulate" };
  const kept = here.scenario === undefined && !logs[0] && !scenarios[0].exact ? logOf(here) : {};
  const own = Object.values(FORMS).find((form) => form.isOwnLog?.(logs[0]?.dice ?? ""));
  const isElsewhere = own && FORMS[gameIn(treeOf(here)) ?? "craps"] !== own;
  const inFront = isElsewhere ? own.starter.parts : { scenario: here.scenario, file: here.file };
  return { view: "simulate", ...kept, ...(scenarios[0] ?? inFront), ...logs[0] };
}

/** `url` is the state of the view in front. Opening a file adds to the history, so the Back button undoes it. */
export function Opener({ url, go }: { url: UrlState | undefined; go: Go }): JSX.Element {
  const [failure, setFailure] = useState<{ error: unknown }>();
  useEffect(() => setFailure(undefined), [url]);
  const open = useRef((_files: File[]): void => {});
  open.current = (files) => {
    if (files.length === 0) return;
    urlWith(files, url).then(go, (error: unknown) => {
      setFailure({ error });
      scrollTo(0, 0);
    });
  };
  useEffect(() => {
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      open.current([...event.dataTransfer.files]);
    });
  }, []);
  return (
    <>
      <input
        id={INPUT}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          open.current([...(currentTarget.files ?? [])]);
          // Reset the input, so that choosing the same file again, once it is corrected, fires another change.
          currentTarget.value = "";
        }}
      />
      {failure && <Faults error={failure.error} keepsPositions />}
    </>
  );
}
