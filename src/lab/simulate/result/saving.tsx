// The "Save" card, which downloads a result's report.html and its other files.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { svgOf } from "../../../page/charts.ts";
import { PICTURE_WIDTH } from "../../../report/page/exhibits.ts";
import type { PageAssets } from "../../../report/page/host.ts";
import { saveFile } from "../../base/files.ts";
import { pageData } from "../../base/page-data.ts";
import { Faults } from "../../widgets/faults.tsx";
import type { LabRun } from "../run.ts";

const PAGE = "report.html";

/** Takes the report's styles and Vega from the lab's own page, which already includes them. */
function pageAssets(): PageAssets {
  const { script, policy, notices } = pageData().report;
  const texts = (tag: string): string[] =>
    [...document.querySelectorAll(`${tag}[data-report]`)].map((own) => own.textContent);
  return { styles: texts("style").join(""), scripts: [...texts("script"), script], policy, notices };
}

async function pageOf({ calls }: LabRun): Promise<string | undefined> {
  const svgs: string[] = [];
  for (const name of await calls.chartNames()) {
    const spec = await calls.spec(name, PICTURE_WIDTH);
    svgs.push(spec ? await svgOf(spec) : "");
  }
  const shell = { program: "dicelab", windows: navigator.userAgent.includes("Windows") };
  return calls.page(svgs, { assets: pageAssets(), shell });
}

export function Saving({
  labRun,
  files,
}: {
  labRun: LabRun;
  files: readonly { name: string; size: string }[];
}): JSX.Element {
  const [making, setMaking] = useState<LabRun>();
  const [error, setError] = useState<unknown>();
  const save = (name: string, content: string | Uint8Array | undefined): void => {
    if (content !== undefined) saveFile(name, content);
  };
  const savePage = (): void => {
    if (making === labRun) return;
    setMaking(labRun);
    setError(undefined);
    pageOf(labRun)
      .then((page) => save(PAGE, page))
      .catch(setError)
      .finally(() => setMaking(undefined));
  };
  return (
    <section class="card">
      <h2>Save</h2>
      <div class="row sim-files">
        <button type="button" aria-disabled={making === labRun} onClick={savePage}>
          <span>{PAGE}</span> <small>{making === labRun ? "drawing…" : "all of this"}</small>
        </button>
        {files.map(({ name, size }) => (
          <button
            key={name}
            type="button"
            onClick={() => void labRun.calls.file(name).then((file) => save(name, file?.content), setError)}
          >
            <span>{name}</span> <small>{size}</small>
          </button>
        ))}
      </div>
      {error !== undefined && <Faults error={error} />}
    </section>
  );
}
