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
