import { element } from "../frame/dom.js";

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(element("canvas"), { width: Math.ceil(width), height: Math.ceil(height) });
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.imageSmoothingQuality = "high";
  return context;
}

/** iOS caps the memory of all canvases together, and is slow to collect those that are dropped. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

/** To thwart fingerprinting, some browsers refuse to read a canvas, or give other pixels. */
export function canReadCanvas(): boolean {
  const [GREY, MOST_NOISE] = [100, 8];
  const context = blankCanvas(2, 2);
  context.fillStyle = `rgb(${GREY} ${GREY} ${GREY})`;
  context.fillRect(0, 0, 2, 2);
  try {
    const [red, green, blue] = context.getImageData(0, 0, 2, 2).data;
    return [red, green, blue].every((level) => Math.abs(level - GREY) <= MOST_NOISE);
  } catch {
    return false;
  }
}
