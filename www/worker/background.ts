// The page's side of a worker.
import type { Jobs } from "./jobs.js";

export class Background {
  private worker: Worker | undefined;
  /** A worker answers in the order that it was asked. */
  private readonly waiting: { resolve(answer: never): void; reject(reason: Error): void }[] = [];

  /** It starts at once, because a new release may take the page's script out of the cache. */
  constructor(script: HTMLScriptElement) {
    try {
      this.worker = new Worker(script.src || URL.createObjectURL(new Blob([script.text], { type: "text/javascript" })));
      this.worker.onmessage = ({ data }) => this.waiting.shift()?.resolve(data as never);
      this.worker.onerror = () => this.fail();
    } catch {
      this.fail();
    }
  }

  /** It rejects if the worker did not start, or has failed. */
  run<Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]): Promise<ReturnType<Jobs[Job]>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      if (this.worker) this.worker.postMessage({ job, input });
      else this.fail();
    });
  }

  private fail(): void {
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(new Error("This browser did not start the worker."));
  }
}
