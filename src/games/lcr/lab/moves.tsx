// What can be done while a set is in play: throw, reverse, rob, and set the computers' pace.
import type { JSX } from "preact";
import { useKeys } from "../../../lab/base/focus.ts";
import { Speed } from "../../../lab/widgets/transport.tsx";
import { NEXT_TURN } from "../play/replay.ts";
import type { Seating } from "../play/seating.ts";
import type { OpenWild } from "../play/wilds.ts";
import { describeNext, describeReverse, describeYourTurn } from "../play/words/turn.ts";
import { mayReverse } from "../rules/turn.ts";
import type { InPlay } from "./use-game.ts";

interface MovesProps {
  seating: Seating;
  game: InPlay;
  inFront: boolean;
}

export function Victims({ seating, game, inFront, wild }: MovesProps & { wild: OpenWild }): JSX.Element {
  const { names } = seating;
  const rob = (seat: number) => (): void => game.act({ type: "rob", seat });
  // With ten seats or more, a digit could be the start of a longer number.
  useKeys(inFront && names.length < 10, Object.fromEntries(wild.victims.map((seat) => [seat + 1, rob(seat)])));
  return (
    <div class="card lcr-moves lcr-yours" role="group" aria-label="Your move">
      <p class="lcr-prompt" tabIndex={-1} data-focus>
        <b>Whom does the {wild.picks.length > 0 ? "next " : ""}wild rob?</b>
      </p>
      <div class="row lcr-victims">
        {wild.victims.map((seat) => (
          <button key={seat} type="button" title={`Seat ${seat + 1}`} onClick={rob(seat)}>
            {names[seat]}
          </button>
        ))}
      </div>
    </div>
  );
}

/** The buttons stay while computers play, so that they still have the keyboard focus on a person's turn. */
export function Moves({ seating: { names, table }, game, inFront }: MovesProps): JSX.Element {
  const {
    act,
    pace,
    setPace,
    state: {
      lineUp,
      awaits,
      position: { state },
    },
  } = game;
  const isYours = awaits.type === "choose";
  const canReverse = isYours && mayReverse(table, state);
  const hasPerson = lineUp.players.some(({ human }) => human);
  const throwDice = (): void => act({ type: "choose", reverse: false });
  const reverse = (): void => {
    if (canReverse) act({ type: "choose", reverse: true });
  };
  const togglePause = (): void => setPace(pace === "paused" ? "playing" : "paused");
  const skip = (): void => {
    if (!isYours) setPace("skipping");
  };
  useKeys(inFront, {
    t: throwDice,
    n: throwDice,
    " ": throwDice,
    r: reverse,
    p: togglePause,
    s: skip,
    ArrowRight: () => act(NEXT_TURN),
  });
  return (
    <>
      <div
        class={`card lcr-moves ${isYours ? "lcr-yours" : ""} ${table.reverse && hasPerson ? "lcr-reversing" : ""}`}
        role="group"
        aria-label="Your move"
      >
        <p class="lcr-prompt">
          {isYours ? <b>{describeYourTurn(names, state)}</b> : describeNext(names, state)}
          {isYours && table.reverse && <small>{describeReverse(table, state)}</small>}
        </p>
        {hasPerson && (
          <div class="row lcr-throwing">
            <button
              type="button"
              class="primary"
              title="Throw (T)"
              aria-disabled={!isYours}
              data-focus="first"
              onClick={throwDice}
            >
              Throw
            </button>
            {table.reverse && (
              <button type="button" title="Reverse (R)" aria-disabled={!canReverse} onClick={reverse}>
                Reverse
              </button>
            )}
          </div>
        )}
      </div>
      <div class="row lcr-pace">
        <button type="button" title="Pause the computers, or let them play on (P)" data-focus onClick={togglePause}>
          {pace === "paused" ? "Play on" : "Pause"}
        </button>
        <button type="button" title="Skip to a person's turn, or to the end (S)" aria-disabled={isYours} onClick={skip}>
          Skip ahead
        </button>
        <Speed pause={game.pause} onPause={game.setPause} />
      </div>
    </>
  );
}
