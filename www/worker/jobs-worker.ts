// The worker that searches and grades. Its first job is to start the page's module.
import { initSync } from "hexadoku-validator/slim";
import { countSolutions } from "../../js/common/puzzle.js";
import { gradeMore, startGrading } from "../batch/grading.js";
import { findFixes, findOutlook } from "../search/searches.js";
import { answerJobs } from "./answer.js";

const JOBS = { initSync, findOutlook, findFixes, countSolutions, startGrading, gradeMore };

export type Jobs = typeof JOBS;

answerJobs(JOBS);
