// One script is both the page and its worker, so the wasm ships once and the two always match.
import { startPage } from "./page.js";
import { answerJobs } from "./worker/answer.js";
import { JOBS } from "./worker/jobs.js";

if (typeof document === "undefined") answerJobs(JOBS);
else startPage(document.currentScript as HTMLScriptElement);
