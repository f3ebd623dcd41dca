// The entry of each of Piscina's threads.
import { serialize } from "node:v8";
import { parentPort } from "node:worker_threads";
import { TaskRunner } from "../src/core/schedule/task-runner.ts";
import type { Reply, Task } from "../src/core/schedule/tasks.ts";
import type { Envelope } from "../src/node/system/crew.ts";

let latest: { shift: number; runner: TaskRunner } | undefined;
// Not at once: Node.js is still loading this module while its last line runs.
queueMicrotask(() => parentPort?.postMessage("loaded"));

/** Exact values do not depend on the seed, so a loop over seeds need solve only once. */
const solved = new Map<string, Reply<unknown>>();
const MOST_SOLVED = 16;

function remembered(task: Task, answer: () => Reply<unknown>): Reply<unknown> {
  if (task.kind !== "solve" || task.effort !== "quick" || task.occasion.prepared) return answer();
  const key = serialize(task).toString("latin1");
  const reply = solved.get(key) ?? answer();
  if (solved.size > MOST_SOLVED) solved.clear();
  solved.set(key, reply);
  return reply;
}

export default function work({ task, shift, share }: Envelope): Reply<unknown> {
  if (latest?.shift !== shift) latest = { shift, runner: new TaskRunner() };
  const { runner } = latest;
  const reply = remembered(task, () => runner.reply(task, (done) => share?.fill(done)));
  if (!("answer" in reply && reply.answer instanceof Uint8Array)) return reply;
  // What was prepared goes out with every task. In shared memory, that copies nothing.
  const shared = new Uint8Array(new SharedArrayBuffer(reply.answer.length));
  shared.set(reply.answer);
  return { answer: shared };
}
