// Small pictures of a grid, in SVG. A cell is one unit wide.
import type { Report } from "hexadoku-validator";
import { positionOf } from "../../js/common/position.js";

const SIDE = 16;
const BOX_SIDE = 4;

function shape(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const created = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, String(value));
  created.append(...children);
  return created;
}

function lines(every: number, className: string): SVGElement {
  const offsets = Array.from({ length: SIDE / every + 1 }, (_, line) => line * every);
  return shape("path", { class: className, d: offsets.map((at) => `M${at} 0v${SIDE}M0 ${at}h${SIDE}`).join("") });
}

function framed(...contents: SVGElement[]): SVGElement {
  const attributes = { class: "miniature", viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" };
  return shape("svg", attributes, ...contents, lines(BOX_SIDE, "boxes"));
}

/** Too small to read: each entry is a shade, so that full grids differ too. */
export function thumbnail({ cells, entries }: Report): SVGElement {
  const square = (cell: number) => `M${positionOf(cell).column - 1} ${positionOf(cell).row - 1}h1v1h-1z`;
  const shades = entries.slice(0, SIDE).map((shaded, rank) => {
    const d = cells.map(({ entry }, cell) => (entry === shaded ? square(cell) : "")).join("");
    // The lightest still stands out from an empty cell.
    return shape("path", { class: "shade", d, opacity: (rank + SIDE / 2) / (1.5 * SIDE) });
  });
  return framed(...shades);
}

/** With its entries, and a ring around each cell that differs from `solution`. */
export function illustration({ cells }: Report, solution: readonly string[]): SVGElement {
  const marks = cells.flatMap(({ entry, given }, cell) => {
    if (entry === null) return [];
    const { row, column } = positionOf(cell);
    const [x, y] = [column - 0.5, row - 0.5];
    if (entry === solution[cell]) return shape("text", { x, y, class: given ? "printed" : "own" }, entry);
    return [shape("circle", { cx: x, cy: y, r: 0.6 }), shape("text", { x, y, class: "wrong" }, entry)];
  });
  return framed(lines(1, "cells"), ...marks);
}
