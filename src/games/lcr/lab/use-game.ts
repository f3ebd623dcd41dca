// The hook for a game in play: its state, and the timer that plays the computers' turns.
import { useEffect, useMemo, useState } from "preact/hooks";
import { SPEEDS } from "../../../lab/widgets/transport.tsx";
import { type PlayAction, type MovesPlayed, playedOn, playLcr, type PlayState, resumed } from "../play/play.ts";
import { NEXT_TURN } from "../play/replay.ts";
import type { Saved } from "../play/save-format.ts";
import type { Seating } from "../play/seating.ts";

/** When skipping ahead, this many turns are played before yielding to the browser for input. */
const TURNS_AT_ONCE = 500;
/** A turn without a throw has little to read, so it is on show for this share of the usual time. */
const SKIPPED_SHARE = 0.4;

export type Pace = "playing" | "paused" | "skipping";

export interface InPlay {
  state: PlayState;
  played: MovesPlayed;
  /** Set if an error has stopped the game. */
  fault?: unknown;
  /** An action that the game does not await, as from a second click, is ignored. */
  act(this: void, action: PlayAction): void;
  pace: Pace;
  setPace(this: void, pace: Pace): void;
  /** The delay before a computer's turn, in milliseconds. */
  pause: number;
  setPause(this: void, pause: number): void;
}

export function useGame(seating: Seating, start: Saved, earlier: MovesPlayed, inFront: boolean): InPlay {
  const machine = useMemo(() => playLcr(seating, start), []);
  const [now, setNow] = useState<Pick<InPlay, "state" | "played" | "fault">>(() => resumed(machine, earlier));
  const [pace, setPace] = useState<Pace>("playing");
  const [pause, setPause] = useState(SPEEDS.Normal);

  const act = (action: PlayAction, most = 1): void =>
    setNow((before) => {
      if (before.state !== now.state) return before;
      let { state, played } = before;
      try {
        for (let done = 0; done < most && state.awaits.type === action.type; done++) {
          ({ state } = machine.act(state, action));
          played = playedOn(played, action);
        }
        return { state, played };
      } catch (fault) {
        return { state, played, fault };
      }
    });

  const { state, played, fault } = now;
  const isComputers = state.awaits.type === "next turn" && !fault;
  useEffect(() => {
    if (!isComputers && pace === "skipping") setPace("playing");
    if (!isComputers || !inFront || pace === "paused") return undefined;
    const latest = state.recent.at(-1);
    const wait = latest?.dice.length === 0 ? pause * SKIPPED_SHARE : pause;
    const timer =
      pace === "skipping" ? setTimeout(() => act(NEXT_TURN, TURNS_AT_ONCE)) : setTimeout(() => act(NEXT_TURN), wait);
    return () => clearTimeout(timer);
  }, [state, isComputers, inFront, pace, pause]);

  return { state, played, fault, act, pace, setPace, pause, setPause };
}
