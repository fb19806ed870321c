// The worker that searches, reviews and grades. Its first job is to start the page's module.
import { type PaperCell, initSync, reviewPaper } from "hexadoku-validator/slim";
import { countSolutions } from "../../js/common/puzzle.js";
import { gradeMore, startGrading } from "../batch/grading.js";
import { findFixes, findOutlook, findStep } from "../search/searches.js";
import { answerJobs } from "./answer.js";

const review = ({ cells, entries }: { cells: PaperCell[]; entries: readonly string[] | undefined }) =>
  reviewPaper(cells, { entries });

const JOBS = { initSync, review, findOutlook, findFixes, findStep, countSolutions, startGrading, gradeMore };

export type Jobs = typeof JOBS;

answerJobs(JOBS);
