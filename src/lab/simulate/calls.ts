import type { Place } from "../../app/url-state.ts";
import type { Status } from "../../engine/schedule/pool.ts";
import type { StoredProgress } from "../../engine/schedule/scheduler.ts";
import { InputError } from "../../lib/base/errors.ts";
import type { Spec } from "../../report/charts/marks.ts";
import type { Reported } from "../../report/reported.ts";
import type { ReportFile } from "../../report/tables.ts";
import { Inquiry, type Question, scenarioAt } from "./work/controller.ts";
import { opened } from "./work/opening.ts";
import { serveTasks } from "./work/pool.ts";
import { Presentation, type Shown } from "./work/presentation.ts";

// A worker answers one place, and then keeps the result for as long as the page shows it.
const inquiry = new Inquiry();
let latest: Presentation | undefined;

function present(result: Reported | undefined): Shown | undefined {
  if (!result) return undefined;
  latest = new Presentation(result);
  return latest.shown();
}

export const SIMULATE_ERRANDS = {
  serveTasks,
  opened,

  faultsAt(place: Place): readonly string[] {
    try {
      scenarioAt(place);
      return [];
    } catch (error) {
      if (error instanceof InputError) return error.faults;
      throw error;
    }
  },

  /** Each of `ports` leads to a worker that serves tasks. */
  async answer(
    question: Question,
    ports: MessagePort[],
    onStatus: (status: Status) => void,
  ): Promise<Shown | undefined> {
    return present(await inquiry.answer(question, ports, (status) => onStatus(status)));
  },
  glance: (): Shown | undefined => present(inquiry.soFar("running")),
  progress: (): StoredProgress | undefined => inquiry.progress(),
  stop: (): void => inquiry.stop(),

  chartNames: (variant?: number): string[] => latest?.charts(variant).map(({ name }) => name) ?? [],
  spec: (name: string, width: number, variant?: number): Spec | undefined => latest?.spec(name, width, variant),
  file: (name: string): ReportFile | undefined => latest?.file(name),
  page: async (...how: Parameters<Presentation["page"]>): Promise<string | undefined> => latest?.page(...how),
};

export type SimulateErrands = typeof SIMULATE_ERRANDS;
