// A worker's side of `Background`.

/** Functions by name, each of one argument. */
export type JobList = Record<string, (input: never) => unknown>;

export function answerJobs(jobs: JobList): void {
  onmessage = ({ data: { job, input } }: MessageEvent<{ job: string; input: never }>) => {
    postMessage(jobs[job](input));
  };
}
