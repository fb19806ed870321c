// What was changed in a file since it was handed in.
import { checkAll } from "hexadoku-validator";
import { type Draft, optionsOf } from "../store/draft.js";
import { overlap } from "./grading.js";
import type { Source, Stretch } from "./table.js";

/** The file with another text in one stretch, which counts as edited from then on. */
export function withEdit(source: Source, stretch: Stretch, text: string, puzzle: string | undefined): Source {
  const content = source.content as string;
  const growth = text.length - (stretch.end - stretch.start);
  const others = (source.edits ?? [])
    .filter((edit) => !overlap(edit, stretch))
    .map((edit) =>
      edit.start < stretch.start ? edit : { ...edit, start: edit.start + growth, end: edit.end + growth },
    );
  return {
    ...source,
    content: content.slice(0, stretch.start) + text + content.slice(stretch.end),
    edits: [...others, { ...inkOf(text, stretch.start), puzzle }],
  };
}

/** Without the white space around it, which may count towards a neighbour. */
function inkOf(text: string, offset: number): Stretch {
  return { start: offset + text.length - text.trimStart().length, end: offset + text.trimEnd().length };
}

interface Grid extends Stretch {
  text: string;
}

export function gridsOf(draft: Draft): Grid[] {
  return Array.from(checkAll(draft.text, optionsOf(draft)), ({ span }) => {
    const text = draft.text.slice(span!.start, span!.end);
    return { ...inkOf(text, span!.start), text: text.trim() };
  });
}

/** The grids that are not as they came. Once their number has changed, one is known by its text alone. */
export function editsSince(originals: string[], grids: Grid[]): Stretch[] {
  const isInPlace = originals.length === grids.length;
  return grids.filter(({ text }, index) => (isInPlace ? originals[index] !== text : !originals.includes(text)));
}
