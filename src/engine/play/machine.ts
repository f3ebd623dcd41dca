// Play and replay are state machines. A view draws their states, and turns keys or clicks into their actions.

/** Immutable plain data: a view can keep a state, store it, or go back to it. */
export interface MachineState {
  /** No action is left to take. */
  over: boolean;
}

export interface Step<State, Event> {
  state: State;
  /** The events that led to this state, as `replay --json` prints them. */
  events: Event[];
}

export interface Machine<State extends MachineState, Action, Event> {
  start: Step<State, Event>;
  /** Throws if the action is not valid in this state. */
  act(state: State, action: Action): Step<State, Event>;
}

/** The error for an action that is not valid in the current state, which means a bug in the view. */
export function invalidAction({ type }: { type: string }): Error {
  return new Error(`the game does not await the action "${type}"`);
}

/** Lazily yields the start, and then the step from each repeat of `action` until the game is over. */
export function* stepsOf<State extends MachineState, Action, Event>(
  machine: Machine<State, Action, Event>,
  action: NoInfer<Action>,
): Generator<Step<State, Event>> {
  let step = machine.start;
  yield step;
  while (!step.state.over) {
    step = machine.act(step.state, action);
    yield step;
  }
}

/** A replay may have millions of steps, so a cursor stores states only at this interval and recomputes the rest. */
const STEPS_TO_A_CHECKPOINT = 128;

/** Reaches any step of a replay, forwards or backwards. Steps count from 0, which is the start. */
export class ReplayCursor<State extends MachineState> {
  /** The furthest step that has been played. */
  last = 0;
  readonly #next: (state: State) => State;
  readonly #checkpoints: State[];
  #furthest: State;

  constructor(start: State, next: (state: State) => State) {
    this.#next = next;
    this.#checkpoints = [start];
    this.#furthest = start;
  }

  get isAtEnd(): boolean {
    return this.#furthest.over;
  }

  /** Plays up to `step`, or to the end. Calls `onStep` with each new state. */
  playTo(step: number, onStep?: (state: State) => void): void {
    while (this.last < step && !this.isAtEnd) {
      this.#furthest = this.#next(this.#furthest);
      if (++this.last % STEPS_TO_A_CHECKPOINT === 0) this.#checkpoints.push(this.#furthest);
      onStep?.(this.#furthest);
    }
  }

  /** The state after `step` steps, or the last state if the replay is shorter. */
  at(step: number): State {
    this.playTo(step);
    if (step >= this.last) return this.#furthest;
    let state = this.#checkpoints[Math.floor(step / STEPS_TO_A_CHECKPOINT)];
    for (let left = step % STEPS_TO_A_CHECKPOINT; left > 0; left--) state = this.#next(state);
    return state;
  }
}
