// The Play screen of Craps: sets up a new, stored or taken-over game, and stores each action.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { sourceAt } from "../../../../app/url-state.ts";
import { describeSource } from "../../../../engine/play/dice-source.ts";
import { resolveScenario } from "../../../../engine/scenario/resolve.ts";
import type { PlayProps } from "../../../../lab/base/game.ts";
import { useKeeper } from "../../../../lab/base/store.ts";
import { useCall } from "../../../../lab/base/workers.ts";
import { Faults, Waiting } from "../../../../lab/widgets/faults.tsx";
import { NotKept } from "../../../../lab/widgets/kept-card.tsx";
import { unlessRefused } from "../../../../lib/base/errors.ts";
import { grouped } from "../../../../lib/base/numbers.ts";
import { shorten } from "../../../../lib/base/words.ts";
import { freshSeed } from "../../../../lib/dice/seed.ts";
import { type KeptTable, resumed } from "../../play/table/kept.ts";
import { gameOf, type PlayState, type TableAction } from "../../play/table/state.ts";
import { TableMachine } from "../../play/table/table.ts";
import { type CrapsKind, type House, houseOf, tableOfHouse, termsOf } from "../../play/table/terms.ts";
import type { TakeOver } from "../../play/watched.ts";
import { describeTable } from "../../report/plan.ts";
import { describeDice } from "../../report/weighted-dice.ts";
import type { CRAPS_CALLS } from "../calls.ts";
import { Lines } from "../dealer.tsx";
import { HouseForm } from "./house-form.tsx";
import { entryOf } from "./kept.ts";
import { Table } from "./table.tsx";

const KEYS =
  "R rolls. On the layout, the arrows move, Enter puts a chip on, and Delete or a right click takes one off. " +
  "1 to 5 pick a chip, A repeats the last bets, and C clears.";

/** `seat` is given when the game continues a replay that was taken over. */
function Game(props: PlayProps<CrapsKind> & { seat?: TakeOver }): JSX.Element {
  const { model, prepared, first, dice, kept, seat, inFront } = props;
  const { house = seat ? undefined : houseOf(model), ...stored } = (kept?.data ?? { actions: [] }) as KeptTable;
  const machine = useMemo(
    () =>
      seat
        ? new TableMachine(seat.terms, seat.dice, seat.state)
        : new TableMachine(termsOf(model, prepared, house), first),
    [],
  );
  const { state: from, actions } = useMemo(() => resumed(machine, { ...stored, house }), []);
  const [currentGame, setCurrentGame] = useState(gameOf(first, from).game);
  const { update, startAnother, isSafe } = useKeeper<KeptTable>(props);
  const { plan } = machine.layoutOf({ system: undefined });
  const name = plan.table.crapless ? "Crapless craps" : "Craps";
  const system = plan.strategy.rules.length > 0 ? ` with ${shorten(plan.strategy.name, 40)}` : "";
  const tookOver = seat && (seat.state.rolls > 0 ? `after roll ${grouped(seat.state.rolls)}` : "at the start");
  const title = `${name}${system}${tookOver ? `, taken over ${tookOver}` : ""}`;

  const terms = useMemo(() => {
    const { table, dice: weights } = unlessRefused(() => resolveScenario(sourceAt(props.url), "replay").written) ?? {};
    return { table: house ? tableOfHouse(house) : table, dice: weights };
  }, []);
  const onAct = (action: TableAction, state: PlayState): void => {
    actions.push(action);
    update(entryOf(title, { house, actions }, state));
    setCurrentGame(gameOf(first, state).game);
  };
  const blank = (at: House | undefined): ReturnType<typeof entryOf> => entryOf(title, { house: at, actions: [] });
  const startAt = (at: House): void => {
    // Validate the settings: this throws if they are refused.
    termsOf(model, prepared, at);
    startAnother(blank(at));
  };
  const again = (
    <button type="button" onClick={() => startAnother(blank(house), seat ? {} : { seed: freshSeed() })}>
      Start again
    </button>
  );
  return (
    <>
      <div class="heading play-heading">
        <h1>{name}</h1>
        <bdi class="note">
          {describeSource("file" in dice ? dice : { seed: first.seed, game: currentGame })}
          {tookOver && `. You took over ${tookOver}, with the same dice to come.`}
        </bdi>
      </div>
      <Table
        machine={machine}
        from={from}
        onAct={onAct}
        inFront={inFront}
        again={again}
        terms={terms}
        notice={!isSafe && <NotKept />}
      >
        <section class="card" aria-label="This table">
          <h2>This table</h2>
          <Lines look="note" lines={[describeTable(plan.table), ...describeDice(plan.shooter)]} />
          <div class="row">
            {again}
            {!seat && (
              <button type="button" onClick={() => startAnother(blank(house))}>
                Same dice again
              </button>
            )}
          </div>
          <p class="note">A game that you leave stays under Your games.</p>
          {house && <HouseForm house={house} onHouse={startAt} />}
          <details>
            <summary>Keys</summary>
            <p class="note">{KEYS}</p>
          </details>
        </section>
      </Table>
    </>
  );
}

export function Play(props: PlayProps<CrapsKind>): JSX.Element {
  const { model, dice, prepared, url } = props;
  const { value: seat, error } = useCall<typeof CRAPS_CALLS, TakeOver>("craps", url.step, (calls) =>
    calls.seatAt(model, dice, prepared, Math.max(0, Math.floor(Number(url.step)) || 0)),
  );
  if (error) return <Faults error={error} />;
  return url.step === undefined || seat ? <Game {...props} seat={seat} /> : <Waiting>Setting the table…</Waiting>;
}
