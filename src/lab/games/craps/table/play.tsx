import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { freshSeed } from "../../../../core/dice/fresh-seed.ts";
import { type KeptGame, keptId, resumed } from "../../../../core/play/craps/table/kept.ts";
import { gameOf, type TableAction, type TableState } from "../../../../core/play/craps/table/state.ts";
import { TableMachine } from "../../../../core/play/craps/table/table.ts";
import { type House, houseOf, termsOf } from "../../../../core/play/craps/table/terms.ts";
import { describeSource } from "../../../../core/play/dice-source.ts";
import { describeTable } from "../../../../core/wording/craps/plan.ts";
import { describeDice } from "../../../../core/wording/craps/weighted-dice.ts";
import type { PlayProps } from "../../contract.ts";
import { Lines } from "../dealer.tsx";
import { HouseForm } from "./house-form.tsx";
import { gamesKept, keep } from "./storage.ts";
import { Table } from "./table.tsx";

/** A game as it was taken up. Its actions grow as it is played. */
interface Sitting {
  game: KeptGame;
  machine: TableMachine;
  from: TableState;
}

function sittingAt({ model, prepared, first }: PlayProps, game: KeptGame): Sitting {
  const machine = new TableMachine(termsOf(model, prepared, game.house), first);
  const { state, actions } = resumed(machine, game.actions);
  return { game: { ...game, actions }, machine, from: state };
}

const idOf = ({ place, first }: PlayProps, seed = first.seed): string => keptId({ ...first, seed }, place);

function firstSitting(props: PlayProps): Sitting {
  const fresh = { id: idOf(props), house: houseOf(props.model), actions: [] };
  try {
    return sittingAt(props, gamesKept().find(({ id }) => id === fresh.id) ?? fresh);
  } catch {
    // What was kept is damaged. A fault of the scenario itself comes again.
    return sittingAt(props, fresh);
  }
}

const KEYS =
  "R rolls. On the layout, the arrows move, Enter puts a chip on, and Delete or a right click takes one off. " +
  "1 to 5 pick a chip, A repeats the last bets, and C clears.";

export function Play(props: PlayProps): JSX.Element {
  const { place, go, first, inFront } = props;
  const [{ game, machine, from }, setSitting] = useState(() => firstSitting(props));
  const [sittings, setSittings] = useState(0);
  const [inHand, setInHand] = useState(gameOf(first, from).game);
  const [isKept, setKept] = useState(true);
  const { plan } = machine.layoutOf({ system: undefined });

  const onAct = (action: TableAction, state: TableState): void => {
    game.actions.push(action);
    setKept(keep(game));
    setInHand(gameOf(first, state).game);
  };
  const startAt = (house: House | undefined): void => {
    const sitting = sittingAt(props, { id: game.id, house, actions: [] });
    keep(sitting.game);
    setSitting(sitting);
    setSittings(sittings + 1);
    setInHand(first.game);
    scrollTo(0, 0);
  };
  const withNewDice = (): void => {
    const seed = freshSeed();
    keep({ id: idOf(props, seed), house: game.house, actions: [] });
    go({ ...place, seed });
  };
  const again = (
    <button type="button" onClick={withNewDice}>
      Start again
    </button>
  );
  return (
    <>
      <div class="heading craps-heading">
        <h1>{plan.table.crapless ? "Crapless craps" : "Craps"}</h1>
        <bdi class="note">{describeSource({ seed: first.seed, game: inHand })}</bdi>
      </div>
      <Table key={sittings} machine={machine} from={from} onAct={onAct} inFront={inFront} again={again}>
        <section class="card" aria-label="This table">
          <h2>This table</h2>
          <Lines look="note" lines={[describeTable(plan.table), ...describeDice(plan.shooter)]} />
          {!isKept && <p class="craps-caution">This browser cannot keep the game, so a reload would lose it.</p>}
          <div class="row">
            {again}
            <button type="button" onClick={() => startAt(game.house)}>
              Same dice again
            </button>
          </div>
          {game.house && <HouseForm house={game.house} onHouse={startAt} />}
          <details>
            <summary>Keys</summary>
            <p class="note">{KEYS}</p>
          </details>
        </section>
      </Table>
    </>
  );
}
