import { complete, repair } from "hexadoku-validator";
import type { Draft } from "./draft.js";
import type { Advice } from "./store.js";

export interface Question {
  draft: Draft;
  isUnfinished: boolean;
}

export function answerSearches(): void {
  onmessage = ({ data: { draft, isUnfinished } }: MessageEvent<Question>) => {
    const advice: Advice = isUnfinished
      ? { completion: complete(draft.text, draft) }
      : { repair: repair(draft.text, draft) };
    postMessage(advice);
  };
}
