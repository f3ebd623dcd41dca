// The entry point of each Piscina worker thread.
import { parentPort } from "node:worker_threads";
import type { Reply } from "../src/engine/schedule/pool.ts";
import { TaskRunner } from "../src/engine/schedule/task-runner.ts";
import type { WorkerMessage } from "../src/node/system/thread-group.ts";

const runner = new TaskRunner();
let latestRunId: number | undefined;
// Deferred, because Node.js is still loading this module while its last line runs.
queueMicrotask(() => parentPort?.postMessage("loaded"));

export default function work({ task, runId, share }: WorkerMessage): Reply<unknown> {
  if (runId !== latestRunId) runner.beginRun();
  latestRunId = runId;
  const reply = runner.reply(task, (done) => share?.fill(done));
  if (!("answer" in reply && reply.answer instanceof Uint8Array)) return reply;
  // Prepared data is sent with every play task, so put it in shared memory to avoid copies.
  const shared = new Uint8Array(new SharedArrayBuffer(reply.answer.length));
  shared.set(reply.answer);
  return { answer: shared };
}
