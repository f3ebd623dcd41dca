// The part of the setup form that says who sits in each seat.
import type { JSX } from "preact";
import { LIMITS } from "../../../lib/base/limits.ts";
import { keysOf } from "../../../lib/base/lists.ts";
import { type Draft, showsWilds, withHuman } from "../play/draft.ts";
import { nextComputer } from "../play/entrants.ts";
import { describePreset, describeStyle, robbingOf } from "../report/setting.ts";
import type { Table } from "../rules/table.ts";
import { WILD_TARGETS } from "../rules/turn.ts";
import type { Entrant } from "../scenario/keys.ts";
import { PRESETS } from "../strategy/strategies.ts";
import { Pick } from "./fields.tsx";

interface SeatProps {
  seat: number;
  player: Entrant;
  onName(this: void, name: string): void;
  onHuman(this: void, human: boolean): void;
}

function Who({ seat, player, onName, onHuman }: SeatProps): JSX.Element {
  return (
    <>
      <small aria-hidden="true">{seat + 1}</small>
      <input
        aria-label={`Name in seat ${seat + 1}`}
        dir="auto"
        autocomplete="off"
        value={player.name}
        onInput={({ currentTarget }) => onName(currentTarget.value)}
      />
      <Pick
        label={`Who plays seat ${seat + 1}`}
        value={player.human ? "Person" : "Computer"}
        options={["Person", "Computer"]}
        onPick={(kind) => onHuman(kind === "Person")}
      />
    </>
  );
}

export function Players({
  draft,
  onPlayers,
}: {
  draft: Draft;
  onPlayers(this: void, players: Entrant[]): void;
}): JSX.Element {
  const { players, reverse } = draft;
  const wilds = showsWilds(draft);
  const change = (seat: number, parts: Partial<Entrant>): void =>
    onPlayers(players.with(seat, { ...players[seat], ...parts }));
  const isFull = players.length >= LIMITS.players;
  const add = (): void => {
    if (!isFull) onPlayers([...players, nextComputer(players)]);
  };
  return (
    <fieldset class="card">
      <legend>Players, in the order of play</legend>
      <ol class="lcr-players">
        {players.map((player, seat) => (
          <li key={seat}>
            <Who
              seat={seat}
              player={player}
              onName={(name) => change(seat, { name })}
              onHuman={(human) => onPlayers(withHuman(players, seat, human))}
            />
            <button
              type="button"
              class="icon"
              aria-label={`Remove seat ${seat + 1}`}
              onClick={() => onPlayers(players.toSpliced(seat, 1))}
            >
              ×
            </button>
            {!player.human && (reverse || wilds) && (
              <div class="lcr-style">
                {reverse && (
                  <Pick
                    label={`When seat ${seat + 1} reverses`}
                    value={player.strategy as keyof typeof PRESETS}
                    options={keysOf(PRESETS)}
                    wordsFor={describePreset}
                    onPick={(strategy) => change(seat, { strategy })}
                  />
                )}
                {wilds && (
                  <Pick
                    label={`Whom seat ${seat + 1} robs`}
                    value={player.wildTarget}
                    options={WILD_TARGETS}
                    wordsFor={robbingOf}
                    onPick={(wildTarget) => change(seat, { wildTarget })}
                  />
                )}
              </div>
            )}
          </li>
        ))}
      </ol>
      <button type="button" aria-disabled={isFull} data-focus onClick={add}>
        Add a player
      </button>
    </fieldset>
  );
}

/** A scenario's seats, which people may take and rename. */
export function Seats({
  table,
  players,
  onPlayers,
}: {
  table: Table;
  players: Entrant[];
  onPlayers(this: void, players: Entrant[]): void;
}): JSX.Element {
  return (
    <fieldset class="card">
      <legend>Take a seat</legend>
      <ol class="lcr-players lcr-given">
        {players.map((player, seat) => {
          const style = !player.human && describeStyle(table, table.seats[seat]);
          const preset = keysOf(PRESETS).find((name) => name === player.strategy);
          return (
            <li key={seat}>
              <Who
                seat={seat}
                player={player}
                onName={(name) => onPlayers(players.with(seat, { ...player, name }))}
                onHuman={(human) => onPlayers(players.with(seat, { ...player, human }))}
              />
              {style && (
                <small class="lcr-style">
                  Strategy: {style}
                  {table.reverse && preset && `. It reverses ${PRESETS[preset].reverses}.`}
                </small>
              )}
            </li>
          );
        })}
      </ol>
    </fieldset>
  );
}
