import type { Options } from "hexadoku-validator";

/** What the user has put in: the text, and how to read it. Everything else on the page follows from it. */
export interface Draft extends Options {
  text: string;
  format: "auto" | "task";
}

export const EMPTY_DRAFT: Draft = { text: "", format: "auto" };

/** A textarea knows only line feeds, and spans must count as it does. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export function isSameDraft(a: Draft, b: Draft): boolean {
  return a.text === b.text && a.format === b.format && a.blank === b.blank;
}

/** Version 1 of the stored form, which browser storage and share links both hold. */
export function serialise({ text, format, blank }: Draft): string {
  return JSON.stringify({ version: 1, text, format, blank });
}

/** `null` if it is damaged, or of a later version. */
export function deserialise(json: string): Draft | null {
  try {
    const { version, text, format, blank } = JSON.parse(json);
    const isSound =
      typeof text === "string" && ["auto", "task"].includes(format) && ["string", "undefined"].includes(typeof blank);
    return version === 1 && isSound ? { text: withLineFeeds(text), format, blank } : null;
  } catch {
    return null;
  }
}
