// Fails the build if a type in `types.ts` differs from the one that tsify derives from Rust. It holds no code.
import type * as Rust from "#glue";
import type { Completion, Mistakes, Repair, Report } from "./types.js";

/** Spells a type out all the way down. Rust knows a code only as a string, so a test compares those. */
type Fields<T> = T extends object ? { [Key in keyof T]-?: Key extends "code" ? string : Fields<T[Key]> } : T;

/** Compiles only if the first type can stand for the second. */
type Fits<Type extends Other, Other> = Type;

export type Agreement = [
  Fits<Fields<Rust.Report>, Fields<Report>>,
  Fits<Fields<Report>, Fields<Rust.Report>>,
  Fits<Fields<Rust.Repair>, Fields<Repair>>,
  Fits<Fields<Repair>, Fields<Rust.Repair>>,
  Fits<Fields<Rust.Completion>, Fields<Completion>>,
  Fits<Fields<Completion>, Fields<Rust.Completion>>,
  Fits<Fields<Rust.Mistakes>, Fields<Mistakes>>,
  Fits<Fields<Mistakes>, Fields<Rust.Mistakes>>,
];
