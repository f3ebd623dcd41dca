// Play and replay are state machines. A view draws their states, and turns keys or clicks into their actions.

/** Plain data, which no action changes: a view can keep a state, store it, or go back to it. */
export interface MachineState {
  /** No action is left to take. */
  over: boolean;
}

export interface Step<State, Event> {
  state: State;
  /** What happened on the way to it, as `replay --json` prints it. */
  events: Event[];
}

export interface Machine<State extends MachineState, Action, Event> {
  start: Step<State, Event>;
  /** Throws if the state does not await this action. */
  act(state: State, action: Action): Step<State, Event>;
}

/** The failure of a view that offered what the state does not await. */
export function notAwaited({ type }: { type: string }): Error {
  return new Error(`the game does not await the action "${type}"`);
}

/** The start, and each step of taking one action until the end. A step is only made when it is asked for. */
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

/** A replay may have millions of steps, so a cursor keeps one state in so many, and plays on from there to reach any other. */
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

  /** Plays on as far as this step, or to the end. `onStep` hears of each new state. */
  playTo(step: number, onStep?: (state: State) => void): void {
    while (this.last < step && !this.isAtEnd) {
      this.#furthest = this.#next(this.#furthest);
      if (++this.last % STEPS_TO_A_CHECKPOINT === 0) this.#checkpoints.push(this.#furthest);
      onStep?.(this.#furthest);
    }
  }

  /** The state after so many steps; or the last, if the replay is shorter. */
  at(step: number): State {
    this.playTo(step);
    if (step >= this.last) return this.#furthest;
    let state = this.#checkpoints[Math.floor(step / STEPS_TO_A_CHECKPOINT)];
    for (let left = step % STEPS_TO_A_CHECKPOINT; left > 0; left--) state = this.#next(state);
    return state;
  }
}
