// PNGs are made on a thread of their own, while the main one lays out the next chart and the page.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { ReportFile } from "../../report/tables.ts";
import { threadEntry } from "../system/files.ts";

export class Painter {
  readonly #worker: Worker;
  readonly #names: string[] = [];
  readonly #pngs: Uint8Array[] = [];
  readonly #ended: Promise<unknown>;

  constructor() {
    const { filename, execArgv } = threadEntry("#painter");
    this.#worker = new Worker(filename, { execArgv }).on("message", (png: Uint8Array) => this.#pngs.push(png));
    this.#ended = once(this.#worker, "exit");
    // It may fail long before it is awaited.
    this.#ended.catch(() => {});
  }

  paint(name: string, svg: string): void {
    this.#names.push(name);
    this.#worker.postMessage(svg);
  }

  /** The thread ends by itself once it has painted what it was given. */
  dismiss(): void {
    this.#worker.postMessage(null);
  }

  async pictures(): Promise<ReportFile[]> {
    this.dismiss();
    await this.#ended;
    return this.#names.map((name, index) => ({ name, content: this.#pngs[index] }));
  }
}
