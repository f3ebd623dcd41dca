// The Play view: the choice of games, or the table of the game that the URL names.

import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useMemo } from "preact/hooks";
import type { UrlState } from "../../app/url-state.ts";
import type { GameKind } from "../../engine/contract/worker.ts";
import { useKeys } from "../base/focus.ts";
import type { GameViews, PlayProps } from "../base/game.ts";
import { freshId, isKeptAt, keptItem, keptItems } from "../base/store.ts";
import type { ViewProps } from "../base/view.ts";
import { GAME_VIEWS } from "../games.ts";
import { Faults, Waiting } from "../widgets/faults.tsx";
import { Unfinished } from "../widgets/kept-card.tsx";
import { type CardLink, CardLinks, LabLink } from "../widgets/links.tsx";
import { useChosen } from "./use-chosen.ts";

const GAMES: CardLink[] = [
  {
    title: "Craps",
    about: "Two dice and a puck, and a full layout to put your chips on. A system can bet for you.",
    url: { view: "play", scenario: "game: craps" },
  },
  {
    title: "Left, Center, Right",
    about: "For people and computers, with house rules, matches, hints and a review.",
    url: { view: "play", scenario: "game: lcr" },
  },
];

function Table<K extends GameKind>(props: PlayProps<K>): JSX.Element {
  const [error] = useErrorBoundary();
  const { Play: Game }: GameViews<K> = GAME_VIEWS[props.model.job.kind];
  return error ? <Faults error={error} /> : <Game {...props} />;
}

/** The store id of the game at this URL. A link without an id leads to the latest game that was played there. */
function idAt(url: UrlState): string {
  const named = keptItem(url.kept);
  if (url.kept === undefined) return keptItems().find((item) => isKeptAt(item, url))?.id ?? freshId();
  return named && !isKeptAt(named, url) ? freshId() : url.kept;
}

function Playing(props: ViewProps): JSX.Element {
  const { url, go, inFront } = props;
  const { value: chosen, error, key } = useChosen(props, "play");
  const whole = chosen && { ...url, seed: chosen.seed, game: String(chosen.game) };
  const id = useMemo(() => whole && idAt(whole), [chosen, url.kept, url.step]);
  const kept = useMemo(() => keptItem(id), [id]);
  useEffect(() => {
    if (id && id !== url.kept) go({ ...url, kept: id }, "replace");
  }, [id, url.kept]);
  const replay: UrlState | undefined = url.step === undefined ? undefined : { ...url, view: "watch", kept: undefined };
  useKeys(inFront, { Escape: replay && (() => go(replay)) });
  return (
    <>
      <LabLink look="back" to={replay ?? { view: "play" }} go={go}>
        {replay ? "← Back to the replay" : "← Both games"}
      </LabLink>
      {error ? <Faults error={error} /> : !chosen && <Waiting>Setting the table…</Waiting>}
      {chosen && whole && (
        <Table
          key={key + id}
          url={{ ...whole, kept: id }}
          // Keep the URL's seed and game as they were given, since changing them would remount the table.
          go={(to, how) =>
            go(to.seed === whole.seed && to.game === whole.game ? { ...to, seed: url.seed, game: url.game } : to, how)
          }
          inFront={inFront}
          model={chosen.model}
          prepared={chosen.prepared}
          first={{ seed: chosen.seed, game: chosen.game }}
          dice={chosen.dice}
          kept={kept}
          fromScenario={!GAMES.some((game) => game.url.scenario === url.scenario)}
        />
      )}
    </>
  );
}

export function Play(props: ViewProps): JSX.Element {
  if (props.url.scenario !== undefined) return <Playing {...props} />;
  return (
    <>
      <h1>Play</h1>
      <p class="question">With the same rules and the same dice as the simulations.</p>
      <CardLinks choices={GAMES} />
      {props.inFront && <Unfinished kinds={["craps", "lcr"]} go={props.go} />}
    </>
  );
}
