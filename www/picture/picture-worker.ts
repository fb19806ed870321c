// The script of the worker that reads pictures. It stands apart, so that only those who bring a picture load it.
import { type Pixels, readPicture } from "hexadoku-validator/picture";
import { answerJobs } from "../worker/answer.js";

const JOBS = {
  read: ({ pixels, entries }: { pixels: Pixels; entries: readonly string[] | undefined }) =>
    readPicture(pixels, { entries }),
};

export type PictureJobs = typeof JOBS;

answerJobs(JOBS);
