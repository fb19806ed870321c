// All that the page can ask of a worker that runs its own script.
import { countSolutions } from "../../common/puzzle.js";
import { gradeMore, startGrading } from "./grading.js";
import { advise, blame } from "./searches.js";

export const JOBS = { advise, blame, countSolutions, startGrading, gradeMore };

export type Jobs = typeof JOBS;
