// The Watch view: a choice of examples, or the replay of the game that the URL names.

import type { JSX, TargetedSubmitEvent } from "preact";
import { useErrorBoundary, useRef } from "preact/hooks";
import type { UrlState } from "../../app/url-state.ts";
import type { GameKind } from "../../engine/contract/worker.ts";
import { describeSource } from "../../engine/play/dice-source.ts";
import { soughtIn } from "../../engine/play/game-search.ts";
import { NOTABLE } from "../../lib/tally/columns.ts";
import type { GameViews, WatchProps } from "../base/game.ts";
import { pageData } from "../base/page-data.ts";
import { freshId, keep } from "../base/store.ts";
import type { ViewProps } from "../base/view.ts";
import { GAME_VIEWS } from "../games.ts";
import { Faults, Waiting } from "../widgets/faults.tsx";
import { CardLinks, CopyLink } from "../widgets/links.tsx";
import type { ShownGame } from "./calls.ts";
import { useChosen } from "./use-chosen.ts";

const EXAMPLES: { title: string; about: string; name: string; more?: Partial<UrlState> }[] = [
  {
    title: "A night at the craps table",
    about: "The Iron Cross, roll by roll, with $500.",
    name: "craps-systems",
    more: { variant: "iron-cross" },
  },
  { title: "A game of LCR", about: "The game in the box, with each player's chances.", name: "lcr-classic" },
  {
    title: "The greatest comeback",
    about: "The LCR winner who sat out longest, in a million games.",
    name: "lcr-classic",
    more: { game: "comeback" },
  },
];

function Replay<K extends GameKind>(props: WatchProps<K>): JSX.Element {
  const [error] = useErrorBoundary();
  const { Watch }: GameViews<K> = GAME_VIEWS[props.model.job.kind];
  return error ? <Faults error={error} /> : <Watch {...props} />;
}

/** The form that picks the variant, seed and game. It stays after an error, so that the input can be corrected. */
function WhichGame({ url, go, chosen: found }: ViewProps & { chosen: ShownGame | undefined }): JSX.Element {
  // Keep the list of variants while the next game loads, so that the arrow keys can step through it.
  const latest = useRef<{ scenario?: string; chosen?: ShownGame }>({});
  if (found || latest.current.scenario !== url.scenario) latest.current = { scenario: url.scenario, chosen: found };
  const { chosen } = latest.current;
  const show = (form: HTMLFormElement | null): void => {
    const typed = [...new FormData(form ?? undefined)].map(([part, text]) => [part, text || undefined]);
    go({ ...url, step: undefined, called: undefined, ...Object.fromEntries(typed) });
  };
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    show(event.currentTarget);
  };
  const field = (label: string, name: string, value: string): JSX.Element => (
    <label class="field">
      {label}
      <input
        key={value}
        name={name}
        defaultValue={value}
        size={name === "seed" ? 9 : 7}
        autocomplete="off"
        spellcheck={false}
      />
    </label>
  );
  return (
    <form class="row" aria-label="Which game" onSubmit={onSubmit}>
      {chosen && chosen.labels.length > 1 && (
        <label class="field">
          Variant
          <select
            name="variant"
            value={found?.label ?? url.variant}
            onChange={({ currentTarget }) => show(currentTarget.form)}
          >
            {chosen.labels.map((label) => (
              <option key={label} value={label}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      {url.dice === undefined && field("Seed", "seed", url.seed ?? chosen?.seed ?? "")}
      {(url.dice === undefined || url.bySession) && field("Game", "game", url.game ?? "1")}
      {(url.dice === undefined || url.bySession) && <button type="submit">Show</button>}
      <CopyLink to={url} />
    </form>
  );
}

const CALLED: Record<string, string> = { comeback: "the greatest comeback", jackpot: "the first jackpot" };

/** The name of a notable game, such as "the worst session". */
function nameOfGame({ called, game = "" }: UrlState, { model }: ShownGame): string | undefined {
  const notable = NOTABLE.find((name) => name === called);
  const sought = soughtIn(game) ?? soughtIn(called ?? "");
  return notable ? `the ${notable} ${model.outline.noun}` : sought && CALLED[sought];
}

function Watching(props: ViewProps): JSX.Element {
  const { url, go, inFront } = props;
  const { value: chosen, error, key } = useChosen(props, "replay");
  const takeOver: WatchProps["onTakeOver"] = (step, entry) => {
    const to: UrlState = {
      ...url,
      view: "play",
      seed: chosen?.seed,
      game: String(chosen?.game),
      called: soughtIn(url.game ?? "") ?? url.called,
      step: String(step),
    };
    go({ ...to, kept: entry ? keep({ ...entry, url: to }) : freshId() });
  };
  const name = chosen && nameOfGame(url, chosen);
  return (
    <>
      <div class="heading">
        <div>
          <p class="kicker">
            <bdi>{chosen?.name ?? "\u00a0"}</bdi>
            {chosen && chosen.labels.length > 1 && <bdi> · {chosen.label}</bdi>}
          </p>
          <h1>
            Watch{name && ` ${name}:`}
            {chosen && <bdi> {describeSource(chosen.dice)}</bdi>}
          </h1>
        </div>
        <WhichGame {...props} chosen={chosen} />
      </div>
      {chosen?.note && <p class="note">{chosen.note}</p>}
      {error ? <Faults error={error} /> : !chosen && <Waiting>Finding the game…</Waiting>}
      {chosen && (
        <Replay
          key={key}
          model={chosen.model}
          prepared={chosen.prepared}
          dice={chosen.dice}
          step={Math.max(0, Math.floor(Number(url.step)) || 0)}
          onStep={(step) => go({ ...url, step: String(step) }, "replace")}
          onTakeOver={takeOver}
          inFront={inFront}
        />
      )}
    </>
  );
}

export function Watch(props: ViewProps): JSX.Element {
  if (props.url.scenario !== undefined) return <Watching {...props} />;
  const choices = EXAMPLES.map(({ name, more, ...words }) => ({
    ...words,
    url: { ...more, view: "watch" as const, scenario: pageData().scenarios[name], file: `${name}.yaml` },
  }));
  return (
    <>
      <h1>Watch a game</h1>
      <p class="question">
        Any result of Simulate leads to its best, worst and longest games. Or start with one of these.
      </p>
      <CardLinks choices={choices} />
    </>
  );
}
