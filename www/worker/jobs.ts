// The worker's side: all that the page can ask of it.
import { countSolutions } from "../../common/puzzle.js";
import { gradeMore, startGrading } from "./grading.js";
import { advise, blame } from "./searches.js";

const JOBS = { advise, blame, countSolutions, startGrading, gradeMore };

export type Jobs = typeof JOBS;

export function answerJobs(): void {
  onmessage = ({ data: { job, input } }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
    postMessage(JOBS[job](input));
  };
}
