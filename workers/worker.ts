// The entry of each thread in the pool. It loads only the game that a task names.
import { DicelabError } from "../src/base/errors.ts";
import type { Job, Workshop } from "../src/game/simulator.ts";
import { playRange, type Rig, rigOf } from "../src/simulate/play-range.ts";
import type { Answers, PlayTask, Reply, Task } from "../src/simulate/tasks.ts";

const workshopOf = (job: Job): Promise<Workshop> => import(`#games/${job.module}`);

/** Points are played one after another, so only the latest one's engines are kept. */
let built: { point: number; rigs: Rig[] } | undefined;
let playing: number | undefined;

async function rigsFor(task: PlayTask): Promise<Rig[]> {
  if (built?.point !== task.point) {
    const rigs = await Promise.all(
      task.players.map(async (player) => rigOf(await workshopOf(player.job), player, task)),
    );
    built = { point: task.point, rigs };
  }
  return built.rigs;
}

async function answer(task: Task): Promise<Answers[Task["kind"]]> {
  if (task.kind === "play") {
    return playRange(await rigsFor(task), task.first, task.last, (variant) => {
      playing = variant;
    });
  }
  const workshop = await workshopOf(task.job);
  const progress = (share: number): void => {
    task.share[0] = share;
  };
  if (task.kind === "solve") return workshop.solve(task.job.setup, task.effort, progress);
  const prepared = workshop.prepare?.(task.job.setup, progress) ?? new Uint8Array();
  const shared = new Uint8Array(new SharedArrayBuffer(prepared.length));
  shared.set(prepared);
  return shared;
}

export default async function work(task: Task): Promise<Reply<Answers[Task["kind"]]>> {
  playing = undefined;
  try {
    return { answer: await answer(task) };
  } catch (error) {
    if (error instanceof DicelabError) return { failure: error.message, player: playing };
    throw error;
  }
}
