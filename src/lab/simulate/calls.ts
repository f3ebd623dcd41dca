// The worker calls of the Simulate view.

import type { UrlState } from "../../app/url-state.ts";
import type { Status } from "../../engine/schedule/pool.ts";
import type { StoredProgress } from "../../engine/schedule/scheduler.ts";
import { InputError } from "../../lib/base/errors.ts";
import type { Spec } from "../../report/charts/marks.ts";
import type { Reported } from "../../report/reported.ts";
import type { ReportFile } from "../../report/tables.ts";
import { candidatesAt, RunController, type RunRequest, scenarioAt } from "./work/controller.ts";
import { opened } from "./work/opening.ts";
import { serveTasks } from "./work/pool.ts";
import { Presentation, type ShownResult } from "./work/presentation.ts";

// A worker does one run, and then holds its result for as long as the page shows it.
const controller = new RunController();
let latest: Presentation | undefined;

function present(result: Reported | undefined): ShownResult | undefined {
  if (!result) return undefined;
  latest = new Presentation(result);
  return latest.shown();
}

export const SIMULATE_CALLS = {
  serveTasks,
  opened,

  faultsAt(url: UrlState): readonly string[] {
    try {
      (url.search ? candidatesAt : scenarioAt)(url);
      return [];
    } catch (error) {
      if (error instanceof InputError) return error.faults;
      throw error;
    }
  },

  /** Each of `ports` leads to a worker that serves tasks. */
  async answer(
    question: RunRequest,
    ports: MessagePort[],
    onStatus: (status: Status) => void,
  ): Promise<ShownResult | undefined> {
    return present(await controller.answer(question, ports, (status) => onStatus(status)));
  },
  interim: (): ShownResult | undefined => present(controller.soFar("running")),
  progress: (): StoredProgress | undefined => controller.progress(),
  stop: (): void => controller.stop(),

  chartNames: (variant?: number): string[] => latest?.charts(variant).map(({ name }) => name) ?? [],
  spec: (name: string, width: number, variant?: number): Spec | undefined => latest?.spec(name, width, variant),
  file: (name: string): ReportFile | undefined => latest?.file(name),
  page: async (...how: Parameters<Presentation["page"]>): Promise<string | undefined> => latest?.page(...how),
};

export type SimulateCalls = typeof SIMULATE_CALLS;
