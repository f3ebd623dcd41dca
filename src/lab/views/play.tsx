import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { addressOf } from "../../core/play/place.ts";
import type { ViewProps } from "../base/view.ts";
import type { PlayProps } from "../games/contract.ts";
import { GAME_VIEWS } from "../games/index.ts";
import { type Choice, Choices } from "../widgets/choices.tsx";
import { Faults, Waiting } from "../widgets/faults.tsx";
import { useChosen } from "./use-chosen.ts";

const GAMES: Choice[] = [
  {
    title: "Craps",
    about: "Two dice and a puck, and a full layout to put your chips on. A system can bet for you.",
    place: { view: "play", scenario: "game: craps" },
  },
  {
    title: "Left, Center, Right",
    about: "For people and computers, with house rules, matches, hints and a review.",
    place: { view: "play", scenario: "game: lcr" },
  },
];

function Table(props: PlayProps): JSX.Element {
  const [error] = useErrorBoundary();
  const { Play: Game } = GAME_VIEWS[props.model.job.kind];
  return error ? <Faults error={error} /> : <Game {...props} />;
}

function Playing(props: ViewProps): JSX.Element {
  const { value: chosen, error, key } = useChosen(props, "play");
  const fromScenario = !GAMES.some(({ place }) => place.scenario === props.place.scenario);
  return (
    <>
      <a class="back" href={addressOf({ view: "play" })}>
        ← Both games
      </a>
      {error ? <Faults error={error} /> : !chosen && <Waiting>Setting the table…</Waiting>}
      {chosen && (
        <Table
          {...props}
          key={key}
          model={chosen.model}
          prepared={chosen.prepared}
          first={{ seed: chosen.seed, game: chosen.game }}
          fromScenario={fromScenario}
        />
      )}
    </>
  );
}

export function Play(props: ViewProps): JSX.Element {
  if (props.place.scenario !== undefined) return <Playing {...props} />;
  return (
    <>
      <h1>Play</h1>
      <p class="question">With the same rules and the same dice as the simulations.</p>
      <Choices choices={GAMES} />
    </>
  );
}
