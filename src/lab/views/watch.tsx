import type { JSX, TargetedSubmitEvent } from "preact";
import { useErrorBoundary, useRef } from "preact/hooks";
import { soughtIn } from "../../app/pick-game.ts";
import type { Place } from "../../app/url-state.ts";
import { describeSource } from "../../engine/play/dice-source.ts";
import { NOTABLE } from "../../lib/tally/columns.ts";
import type { WatchProps } from "../base/game-views.ts";
import { given } from "../base/page-data.ts";
import { freshId, keep } from "../base/store.ts";
import type { ViewProps } from "../base/view.ts";
import { GAME_VIEWS } from "../games.ts";
import { Faults, Waiting } from "../widgets/faults.tsx";
import { Choices, CopyLink } from "../widgets/links.tsx";
import type { ChosenGame } from "./calls.ts";
import { useChosen } from "./use-chosen.ts";

const EXAMPLES: { title: string; about: string; name: string; more?: Partial<Place> }[] = [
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

function Replay(props: WatchProps): JSX.Element {
  const [error] = useErrorBoundary();
  const { Watch } = GAME_VIEWS[props.model.job.kind];
  return error ? <Faults error={error} /> : <Watch {...props} />;
}

/** It stays through a refusal, so that what was typed can be mended. */
function WhichGame({ place, go, chosen: found }: ViewProps & { chosen: ChosenGame | undefined }): JSX.Element {
  // The list of variants stays while the next game is looked for, or the arrow keys could not run down it.
  const latest = useRef<{ scenario?: string; chosen?: ChosenGame }>({});
  if (found || latest.current.scenario !== place.scenario) latest.current = { scenario: place.scenario, chosen: found };
  const { chosen } = latest.current;
  const show = (form: HTMLFormElement | null): void => {
    const typed = [...new FormData(form ?? undefined)].map(([part, text]) => [part, text || undefined]);
    go({ ...place, step: undefined, called: undefined, ...Object.fromEntries(typed) });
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
            value={found?.label ?? place.variant}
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
      {place.dice === undefined && field("Seed", "seed", place.seed ?? chosen?.seed ?? "")}
      {(place.dice === undefined || place.bySession) && field("Game", "game", place.game ?? "1")}
      {(place.dice === undefined || place.bySession) && <button type="submit">Show</button>}
      <CopyLink to={place} />
    </form>
  );
}

const CALLED: Record<string, string> = { comeback: "the greatest comeback", jackpot: "the first jackpot" };

/** Such as "the worst session". */
function nameOfGame({ called, game = "" }: Place, { model }: ChosenGame): string | undefined {
  const notable = NOTABLE.find((name) => name === called);
  const sought = soughtIn(game) ?? soughtIn(called ?? "");
  return notable ? `the ${notable} ${model.outline.noun}` : sought && CALLED[sought];
}

function Watching(props: ViewProps): JSX.Element {
  const { place, go, inFront } = props;
  const { value: chosen, error, key } = useChosen(props, "replay");
  const takeOver: WatchProps["onTakeOver"] = (step, entry) => {
    const to: Place = {
      ...place,
      view: "play",
      seed: chosen?.seed,
      game: String(chosen?.game),
      called: soughtIn(place.game ?? "") ?? place.called,
      step: String(step),
    };
    go({ ...to, kept: entry ? keep({ ...entry, place: to }) : freshId() });
  };
  const name = chosen && nameOfGame(place, chosen);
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
          step={Math.max(0, Math.floor(Number(place.step)) || 0)}
          onStep={(step) => go({ ...place, step: String(step) }, "replace")}
          onTakeOver={takeOver}
          inFront={inFront}
        />
      )}
    </>
  );
}

export function Watch(props: ViewProps): JSX.Element {
  if (props.place.scenario !== undefined) return <Watching {...props} />;
  const choices = EXAMPLES.map(({ name, more, ...words }) => ({
    ...words,
    place: { ...more, view: "watch" as const, scenario: given().scenarios[name], file: `${name}.yaml` },
  }));
  return (
    <>
      <h1>Watch a game</h1>
      <p class="question">
        Any result of Simulate leads to its best, worst and longest games. Or start with one of these.
      </p>
      <Choices choices={choices} />
    </>
  );
}
