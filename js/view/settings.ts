// Checks what `configure` is given.
import { wrongType } from "../errors.js";
import { LONGEST_ENTRY, countCharacters } from "./characters.js";
import { SIDE } from "./geometry.js";
import { ENGLISH, type Labels } from "./labels.js";

export interface Settings {
  entries: readonly string[] | null;
  pad: boolean;
  labels: Labels;
}

type SomeOf<All> = { [Name in keyof All]?: All[Name] | undefined };

export const DEFAULT_SETTINGS: Settings = { entries: null, pad: false, labels: ENGLISH };

/** The settings with these changes. It throws before anything has changed. */
export function changed(
  settings: Settings,
  changes: SomeOf<Omit<Settings, "labels"> & { labels: SomeOf<Labels> }>,
): Settings {
  requireObject("settings", changes);
  const { entries, pad = settings.pad, labels } = changes;
  if (typeof pad !== "boolean") throw wrongType("pad", "a boolean", pad);
  return {
    entries: entries === undefined ? settings.entries : checkedEntries(entries),
    pad,
    labels: labels === undefined ? settings.labels : checkedLabels(labels),
  };
}

function requireObject(name: string, value: unknown): void {
  if (Array.isArray(value)) throw new TypeError(`${name} must be an object, not an array.`);
  if (typeof value !== "object" || value === null) throw wrongType(name, "an object", value);
}

function checkedEntries(value: unknown): string[] | null {
  if (value === null) return null;
  if (!Array.isArray(value)) throw wrongType("entries", "an array or null", value);
  const entries = Array.from(value, (entry: unknown) => {
    if (typeof entry !== "string") throw wrongType("Each of the entries", "a string", entry);
    return entry;
  });
  const fits = (entry: string) => entry !== "" && countCharacters(entry) <= LONGEST_ENTRY;
  if (entries.length !== SIDE || new Set(entries).size !== SIDE || !entries.every(fits)) {
    throw new RangeError(`entries must be ${SIDE} different strings of 1 to ${LONGEST_ENTRY} characters.`);
  }
  return entries;
}

function checkedLabels(labels: SomeOf<Labels>): Labels {
  requireObject("labels", labels);
  const checked = Object.entries(ENGLISH).map(([name, english]) => {
    const { [name as keyof Labels]: label = english } = labels;
    if (typeof label !== typeof english) throw wrongType(`labels.${name}`, `a ${typeof english}`, label);
    return [name, label];
  });
  return Object.fromEntries(checked) as Labels;
}
