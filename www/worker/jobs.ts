import { Background } from "./background.js";
import type { Jobs } from "./jobs-worker.js";
import JobsWorker from "./jobs-worker.js?worker";

export type JobRunner = Background<Jobs>;

export function startJobRunner(module: WebAssembly.Module): JobRunner {
  const runner = new Background<Jobs>(JobsWorker);
  // If this fails, so does the next job, whose caller tells the user.
  runner.run("initSync", module).catch(() => undefined);
  return runner;
}
