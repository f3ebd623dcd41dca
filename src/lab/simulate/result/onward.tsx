// The "Watch or play" card, which links from a result to replays of its games and to play at its table.

import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import type { UrlState } from "../../../app/url-state.ts";
import { capitalised } from "../../../lib/base/words.ts";
import { BY_LENGTH, BY_NET } from "../../../lib/tally/columns.ts";
import type { Go } from "../../base/view.ts";
import { LabLink } from "../../widgets/links.tsx";
import type { Answer } from "../use-run.ts";

export function Onward({ labRun, shown, go }: Answer & { go: Go }): JSX.Element {
  const [index, setIndex] = useState(shown.featured);
  const [typed, setTyped] = useState("1");
  const { label, noun, notable, hasComebacks } = shown.variants[index];
  // Of a search, only the winner has a scenario of its own.
  const { scenario, file, dice } = shown.best
    ? { ...labRun.url, scenario: shown.best.scenario, file: "best.yaml" }
    : labRun.url;
  const hasChoice = shown.variants.length > 1 && !shown.best;
  const variant = hasChoice || (label !== shown.name && !shown.best) ? label : undefined;
  const watch = (game: string, called?: string): UrlState => ({
    ...labRun.url,
    view: "watch",
    scenario,
    file,
    search: undefined,
    exact: undefined,
    kept: undefined,
    outdated: undefined,
    called,
    nights: undefined,
    bySession: dice === undefined ? undefined : "yes",
    seed: shown.seed,
    variant,
    game,
  });
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    go(watch(typed));
  };
  return (
    <section class="card">
      <h2>Watch or play{shown.best && " the winner"}</h2>
      {hasChoice && (
        <label class="field">
          Variant
          <select value={index} onChange={({ currentTarget }) => setIndex(currentTarget.selectedIndex)}>
            {shown.variants.map((own, at) => (
              <option key={own.label} value={at}>
                {own.label}
              </option>
            ))}
          </select>
        </label>
      )}
      <div class="row">
        {[...BY_NET, ...BY_LENGTH]
          .filter((name) => name in notable)
          .map((name) => (
            <LabLink key={name} to={watch(String(notable[name]), name)} go={go}>
              {`${capitalised(name)} ${noun}`}
            </LabLink>
          ))}
        {hasComebacks && (
          <LabLink to={watch("comeback")} go={go}>
            Greatest comeback
          </LabLink>
        )}
      </div>
      <form class="row" onSubmit={onSubmit}>
        <label class="field">
          {capitalised(noun)} number
          <input
            value={typed}
            size={9}
            required
            autocomplete="off"
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit">Watch it</button>
        <LabLink to={{ view: "play", scenario, file, variant }} go={go}>
          Play it yourself
        </LabLink>
      </form>
    </section>
  );
}
