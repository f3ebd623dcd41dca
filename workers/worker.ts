// The entry of each thread in the pool.
import { DicelabError } from "../src/base/errors.ts";
import { WORKSHOPS } from "../src/games/workshops.ts";
import { playRange, type Rig, rigOf } from "../src/simulate/play-range.ts";
import type { Answers, PlayTask, Reply, Task } from "../src/simulate/tasks.ts";

/** Points are played one after another, so only the latest one's engines are kept. */
let built: { point: number; rigs: Rig[] } | undefined;
let playing: number | undefined;

function rigsFor(task: PlayTask): Rig[] {
  if (built?.point !== task.point) {
    built = {
      point: task.point,
      rigs: task.players.map((player) => rigOf(WORKSHOPS[player.job.module], player, task)),
    };
  }
  return built.rigs;
}

function answer(task: Task): Answers[Task["kind"]] {
  if (task.kind === "play") {
    return playRange(rigsFor(task), task.first, task.last, (variant) => {
      playing = variant;
    });
  }
  const workshop = WORKSHOPS[task.job.module];
  const progress = (share: number): void => {
    task.share[0] = share;
  };
  if (task.kind === "solve") return workshop.solve(task.job.setup, task.effort, progress);
  const prepared = workshop.prepare?.(task.job.setup, progress) ?? new Uint8Array();
  const shared = new Uint8Array(new SharedArrayBuffer(prepared.length));
  shared.set(prepared);
  return shared;
}

export default function work(task: Task): Reply<Answers[Task["kind"]]> {
  playing = undefined;
  try {
    return { answer: answer(task) };
  } catch (error) {
    if (error instanceof DicelabError) return { failure: error.message, player: playing };
    throw error;
  }
}
