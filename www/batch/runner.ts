// Has one batch at a time judged in the background.
import { type JobRunner, startJobRunner } from "../worker/jobs.js";
import type { Batch } from "./batch.js";

/** Thousands of small files would otherwise redraw the table at each. */
const REDRAW_MS = 100;

interface Listeners {
  onProgress(): void;
  onEnd(batch: Batch): void;
}

export class BatchRunner {
  private running: { batch: Batch; controller: AbortController } | undefined;

  /** `standing` is the worker that started with the page. */
  constructor(
    private readonly module: WebAssembly.Module,
    private readonly standing: JobRunner,
    private readonly listeners: Listeners,
  ) {}

  /** Leaves any other batch where it has got to, and goes on with this one if it has files left. */
  attend(batch: Batch | null): void {
    const isDue = typeof batch?.progress === "number";
    if (isDue && this.running?.batch === batch) return;
    this.running?.controller.abort();
    this.running = isDue ? { batch, controller: new AbortController() } : undefined;
    if (this.running) void this.run(this.running.batch, this.running.controller.signal);
  }

  private async run(batch: Batch, signal: AbortSignal): Promise<void> {
    // A worker of its own can be stopped in the middle of a file, and holds up no search.
    const own = startJobRunner(this.module);
    signal.addEventListener("abort", () => own.stop());
    let drawn = performance.now();
    const onProgress = () => {
      if (performance.now() - drawn < REDRAW_MS) return;
      drawn = performance.now();
      this.listeners.onProgress();
    };
    try {
      // Once a new release has taken this one's script out of the cache, no other worker starts.
      await batch.judgeRest(own, signal, onProgress).catch(() => {
        signal.throwIfAborted();
        return batch.judgeRest(this.standing, signal, onProgress);
      });
    } catch {
      if (signal.aborted) return;
      batch.progress = "stopped";
    }
    own.stop();
    this.listeners.onEnd(batch);
  }
}
