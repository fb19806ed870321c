// The page's side of a worker.
import type { JobList } from "./answer.js";

export class Background<Known extends JobList> {
  private worker: Worker | undefined;
  /** A worker answers in the order that it was asked. */
  private readonly waiting: { resolve(answer: never): void; reject(reason: Error): void }[] = [];

  constructor(Script: new () => Worker) {
    try {
      this.worker = new Script();
      this.worker.onmessage = ({ data }) => this.waiting.shift()?.resolve(data as never);
      this.worker.onerror = () => this.stop();
    } catch {
      this.stop();
    }
  }

  /** It rejects if the worker did not start, has failed or is stopped. */
  run<Job extends keyof Known>(
    job: Job,
    input: Parameters<Known[Job]>[0],
    transfer: Transferable[] = [],
  ): Promise<ReturnType<Known[Job]>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      if (this.worker) this.worker.postMessage({ job, input }, transfer);
      else this.stop();
    });
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(new Error("The worker is not running."));
  }
}
