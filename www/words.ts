// The page's own sentences. Those that never change are in `index.html`, and a problem's comes from the library.
// They are for someone with school English: a given is "printed".
import { type Position, type Reason, quoteEntry } from "hexadoku-validator";
import type { Refusal } from "hexadoku-validator/picture";
import {
  cells,
  counted,
  describeChange,
  describeChoiceOfRepairs,
  describeCompletion,
  describeMistake,
  describeMistakes,
} from "../js/common/suggestion.js";

const LOCALE = "en-GB";

export const formatNumber = (number: number) => number.toLocaleString(LOCALE);
export const formatTime = (time: number) =>
  new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });

const place = ({ row, column }: Position) => `Row ${row}, column ${column}`;
const anyOf = (entries: string[]) =>
  new Intl.ListFormat(LOCALE, { type: "disjunction" }).format(entries.map(quoteEntry));
const someOf = (what: string) => (count: number, total: number) =>
  `${formatNumber(count)} of ${formatNumber(total)} ${count === 1 ? "is" : "are"} ${what}`;

/** The banner's large word. */
export const VERDICT = {
  empty: "Check a 16×16 sudoku",
  valid: "VALID",
  invalid: "INVALID",
  unreadable: "INVALID",
  incomplete: "INCOMPLETE",
  "dead-end": "DEAD END",
  unconfirmed: "NOT SURE YET",
  long: "Long text",
  loading: "Loading",
  notLoaded: "Not loaded",
  badLink: "Link not opened",
  checking: "Checking…",
  stopped: "Stopped",
  someWrong: someOf("wrong"),
  someUnfinished: someOf("unfinished"),
  someValid: someOf("valid"),
};

/** The line beside it. */
export const SUMMARY = {
  empty: "Full or half solved. See where it goes wrong.",
  valid: "No rule is broken.",
  validPicture: "As read from your picture.",
  validWithChanges: "With the changes made here. Your paper may differ.",
  oneOfGrids: (count: number) => `Only one of the ${count} grids was read.`,
  ifReadRight: "But see the note below.",
  unreadable: "It is not one whole grid.",
  otherPuzzle: "It does not fit the puzzle.",
  printedChanged: (count: number) => `${counted(count, "printed cell differs", "printed cells differ")}.`,
  deadEnd: describeCompletion("none"),
  mistakes: (count: number) => (count === 1 ? "One mistake." : `${count} mistakes.`),
  brokenRules: (count: number) => (count === 1 ? "A rule is broken." : "Some rules are broken."),
  left: (count: number) => `${cells(count)} left to fill.`,
  printedLeftOut: (count: number) => `The text lacks ${counted(count, "printed cell")}.`,
  unconfirmed: (count: number) => `Please check ${cells(count)}.`,
  leaveOneGrid: "Leave only the picture's grid in the text.",
  stopped: "Not all were checked.",
  notLoaded: (cause: string) => `The checker could not load. ${cause}`,
  noWasm: (status: number) => `Its wasm came with HTTP status ${status}.`,
};

export const CARD = {
  nothingWrong: "There is nothing to fix.",
  another: "Check another grid",
  next: "Next",
  back: "Back",
};

export const FINDINGS = {
  change: describeChange,
  mistake: describeMistake,
  severalFixes: describeChoiceOfRepairs,
  noFix: "There are too many mistakes to count.",
  rules: (count: number) => (count === 1 ? "The rule that it breaks" : `The ${count} rules that it breaks`),
  position: (number: number, count: number) => `${number} of ${count}`,
  leftOut: (count: number, isAtLeast: boolean) => `${isAtLeast ? "At least " : ""}${count} more left out.`,
  fix: (count: number) => (count === 1 ? "Fix it" : count === 2 ? "Fix both" : `Fix all ${count}`),
  goToCell: "Go to the cell",
  goToText: "Show it in the text",
};

export const HINTS = {
  outlook: describeCompletion,
  count: describeMistakes,
  deadEnd: "Something is wrong, but no rule is broken yet.",
  stuck: "Stuck? Take a hint, or choose a cell.",
  looking: "Looking…",
  marked: (count: number) => `${counted(count, "wrong entry is", "wrong entries are")} marked.`,
  guess: "What is framed in red is only a guess.",
  candidates: (at: Position, entries: string[]) =>
    entries.length === 0 ? `No entry fits ${place(at).toLowerCase()}.` : `${place(at)} can be ${anyOf(entries)}.`,
  onTheWay: (number: number, count: number, at: Position) =>
    `Step ${number} of ${count}, towards ${place(at).toLowerCase()}.`,
  key: ({ technique, entries, blockers, blocked, pencilMarks }: Reason) =>
    [
      blocked.length > 0 && `× means no ${anyOf(entries)} there.`,
      blockers.length > 0 && `The rings show ${blocked.length > 0 ? "why" : "what does not fit"}.`,
      technique !== "last-cell" && "Small blue entries fit.",
      pencilMarks.some(({ crossedOut }) => crossedOut.length > 0) && "Red ones are ruled out.",
    ]
      .filter(Boolean)
      .join(" "),
  shouldBe: (at: Position, entry: string) => `${place(at)} should be ${quoteEntry(entry)}.`,
  noSearch: "There are no hints or fixes, as this browser did not start the search.",
  askCount: "How many are wrong?",
  askWhich: "Which ones?",
  askHint: "Hint",
  askMore: "Tell me more",
  askAnswer: "Show the answer",
  nextReason: "Next step",
  backToHint: "Back to the hint",
  fillIn: "Fill it in",
  askCandidates: "What fits here?",
  askEntry: "What should it be?",
  takeOut: (count: number) => (count === 1 ? "Take it out" : "Take them out"),
};

export const PRINTED = {
  question: "Which cells were printed?",
  howToSwitch: "Tap a cell to switch it.",
  howToType: "Type the printed cells. Erase or Space skips an empty one.",
  areTheseAll: "Is this the puzzle, before you wrote in it?",
  wouldSettle: "To be sure, mark the printed cells.",
  count: (count: number) => (count === 0 ? "None is marked." : `${counted(count, "cell is", "cells are")} marked.`),
  solutions: {
    several: "A printed cell is missing or wrong: there are several solutions.",
    none: "The printed cells have no solution. One is copied wrongly.",
  },
  otherPuzzle: "Most printed cells differ from this grid. Is it the wrong puzzle?",
  bringOther: "Change the puzzle",
  remove: "Remove it",
  soFar: {
    unique: "They have one solution.",
    several: "So far they have several solutions.",
    none: "They have no solution. With none marked, the page can look for the wrong one.",
    unknown: "",
  },
  breakRule: "These cells break a rule, so they cannot all be printed.",
  isEmpty: "Type the entry first. An empty cell is not printed.",
  mark: "Mark the printed cells",
  yes: "Yes, mark it as printed",
  all: "All",
  none: "None",
  bring: "From the puzzle",
  done: "Done",
  nothingPasted: "Paste the puzzle, or open its file.",
  tooLong: "This text is too long to be one puzzle.",
  confirmFirst: "Check these cells first. Then this can be your puzzle.",
  allConfirmed: "Every cell is checked.",
  useIt: "Use it as the puzzle",
  looksLikePuzzle: "Is this the unsolved puzzle of your last grid?",
  checkThatGrid: "Yes, check my answer",
  looksLikeAnswer: "Is this your answer to the last puzzle?",
  checkAgainstIt: "Yes, check it",
};

export const PICTURE = {
  reading: "Reading the picture…",
  openedBefore: "You opened this picture before. This is its grid as you left it.",
  readAgain: "Read it again",
  wasReadAgain: "The picture was read again. Undo brings back your changes.",
  question: "Are these cells read rightly? Tap any that is not.",
  questionWithoutPicture: "The picture is not here. Compare these with your paper, and tap any that differs.",
  alphabet: (name: string) => `Read as ${name}. You can change that under “How it was read”.`,
  confirm: "They all match",
  empty: "empty",
  place,
  shortPlace: ({ row, column }: Position) => `row ${row}, col ${column}`,
  piece: (at: Position) => `${place(at)} in the picture`,
  showPhoto: "Show the picture",
  showReading: "Show what was read",
  nameless: "The picture",
  tooLarge: (name: string, megapixels: number, megabytes: number) =>
    `${name} is too large. A picture may have ${megapixels} megapixels and ${megabytes} MB.`,
  undecodable: (name: string) =>
    `${name} cannot be opened by this browser. Save it as PNG or JPEG, or take a screenshot of it.`,
  refusal: {
    "no-lines":
      "No grid was found in the picture: it needs a line around each cell. If the grid is text, as in a console, paste the text.",
    "only-boxes":
      "This grid has lines around its boxes only, so its cells cannot be found. Copy it as text, and paste that.",
    "not-whole": "A part of the grid is missing. All four corners must be in the picture.",
    "no-border": "The lines go on around the grid, so it is not clear where it begins. Crop the picture to the grid.",
    covered: "Something covers a part of the grid, such as a finger or a reflection.",
    "lines-lost": "The grid's lines could not be followed. Lay the paper flat, in good light, and try again.",
  } satisfies Record<Refusal, string>,
  canvasBlocked:
    "This browser does not let the page read pictures. Allow canvas data for this site, or use another browser.",
  cameraLost:
    "The phone closed this page while the camera was open. Take the photo with your camera app, then open it here.",
  noWorker: "The picture was not read, as its reader did not load. Reload the page and try again.",
  oneAtATime: "Pictures go one at a time. Open one of them.",
};

export const START = {
  typo: "One mistake",
  unfinished: "Half solved",
  task: "The task's example",
  badAlphabet: "That takes 16 different entries, of 1 to 5 characters each.",
};

export const READING = {
  nothingAssumed: "Nothing was guessed.",
  keys: (alphabet: string) => `Some entries are not in the grid yet. The keys type ${alphabet}.`,
  judgeDisagrees: "The grid is valid, but the task's judge would say INVALID, because it is not in the task format.",
  titleIsName: "The task format has no title, so that is now the grid's name.",
  see: "See how it was read",
  guess: "Guess",
  noBlank: "None",
};

export const TRANSFER = {
  nothingToPaste: "The clipboard holds no text or picture.",
  pasteRefused: "The browser did not allow that. Paste into the text box.",
  strayPaste: (cause: string) => `The paste is not one entry or a 16×16 grid, so nothing has changed. ${cause}`,
  noFile: "There is no file to check there.",
  cannotOpen: (name: string) => `${name} cannot be opened.`,
  emptyFile: (name: string) => `${name} is empty.`,
  copied: "The text is copied.",
  answerFirst: "First check the cells from the picture. Until then, the text may be wrong.",
  copyRefused: "The browser did not allow copying. Select the text and copy it.",
  linkCopied: "The link is copied.",
  linkInAddress: "The link is in the address bar.",
  linkToFile: "It opens only where this file is.",
  tooLongForLink: "This text is too long for a link. Download it and send the file.",
  badLink: {
    damaged: "This link is damaged, perhaps cut short. Ask for it again.",
    later: "This link was made by a later version of this page. Reload, or get the new version.",
    large: "This link holds more than a link may. Ask for the file.",
  },
};

export const TABLE = {
  ownText: "Your text",
  pastedText: "Pasted text",
  gridOfText: (number: number, count: number) => `Grid ${number} of ${count}`,
  grid: (file: string, number: number) => `${file ? `${file}, grid` : "Grid"} ${formatNumber(number)}`,
  nextWrong: (count: number) => (count > 0 ? `Next wrong (${formatNumber(count)})` : "None wrong"),
  inPairs: "Each answer is checked against the puzzle before it.",
  noPuzzle: "No puzzle is set, so any valid grid passes.",
  againstPuzzle: (name: string, printed: number, firstRow: string) =>
    `Checked against ${name || "one puzzle"}: ${counted(printed, "printed cell")}, first row ${firstRow}`,
  edited: "Edited in the page.",
  cannotOpen: "cannot be opened.",
  noGrid: (reason: string) => `There is no grid to open. ${reason}`,
  otherVerdict: (verdict: string, reason: string) => `In the table it is ${verdict}. ${reason}`,
  noWorker: "The rest could not be checked, as this browser stopped the work.",
  puzzleRemoved: "The puzzle is removed.",
};

const STORAGE = { blocked: "the browser's storage is blocked", full: "the browser's storage is full" };
type Failure = keyof typeof STORAGE;
const grids = (count: number) => counted(count, "grid");

export const SAVED = {
  state: { saved: "Saved in this browser.", failed: "Not saved.", unlisted: "It is saved once you change it." },
  thisUnsaved: (failure: Failure) => `This grid is not saved: ${STORAGE[failure]}.`,
  otherUnsaved: (failure: Failure) => `Another grid is not saved: ${STORAGE[failure]}.`,
  someUnsaved: (failure: Failure) => `Some grids are not saved: ${STORAGE[failure]}.`,
  deletedElsewhere: "This grid was deleted in another tab. It is saved again once you change it.",
  changedElsewhere: "This grid was changed in another tab.",
  changedInBoth: "This grid was also changed in another tab. Both versions are in Saved grids.",
  someUnreadable: "Something that was saved here cannot be read. It is kept in Saved grids.",
  record: { damaged: "A damaged record", later: "A grid from a later version of this page" },
  keptAsItIs: "It cannot be read here, and is kept as it is.",
  badBackup: {
    damaged: "This file is not a download of saved grids, or it is damaged.",
    later: "This file was made by a later version of this page.",
  },
  loaded: (added: number, known: number, unread: number) =>
    `${grids(added)} added to Saved grids.` +
    (known > 0 ? ` ${grids(known)} already there.` : "") +
    (unread > 0 ? ` ${grids(unread)} could not be read.` : ""),
  untitled: (time: number) => `Grid of ${formatTime(time)}`,
  left: (count: number) => `${cells(count)} left`,
  gridOfText: (number: number, count: number) => `grid ${number} of ${count}`,
  isOpen: "open now",
  isUnsaved: "Not saved",
  isDeleted: "Deleted",
  deleted: (name: string) => `Deleted: ${name}.`,
  restored: (name: string) => `Restored: ${name}.`,
  notRestored: "There is no room to restore it.",
  notRenamed: "The new name could not be saved.",
  name: "Name",
  save: "Save",
  cancel: "Cancel",
  rename: "Rename",
  delete: "Delete",
  restore: "Restore",
  download: "Download",
};

export const OFFLINE = {
  ready: "Ready to work offline.",
  newVersion: "A new version is ready. Reload to use it.",
};
