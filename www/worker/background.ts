// The page's side of a worker.
import type { Jobs } from "./jobs.js";

let inlineUrl: string | undefined;

/** The single file has its script inline. */
function urlOf({ src, text }: HTMLScriptElement): string {
  return src || (inlineUrl ??= URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
}

export class Background {
  private worker: Worker | undefined;
  /** A worker answers in the order that it was asked. */
  private readonly waiting: { resolve(answer: never): void; reject(reason: Error): void }[] = [];

  constructor(script: HTMLScriptElement) {
    try {
      this.worker = new Worker(urlOf(script));
      this.worker.onmessage = ({ data }) => this.waiting.shift()?.resolve(data as never);
      this.worker.onerror = () => this.stop();
    } catch {
      this.stop();
    }
  }

  /** It rejects if the worker did not start, has failed or is stopped. */
  run<Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]): Promise<ReturnType<Jobs[Job]>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      if (this.worker) this.worker.postMessage({ job, input });
      else this.stop();
    });
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(new Error("The worker is not running."));
  }
}
