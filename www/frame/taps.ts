// Fingers. A click does not say what made it before Safari 18.2 and Firefox 129, so the press before it is asked.

/** Two taps within this time and distance are a double tap. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 32;

let isTouch = false;

/** Whether the last thing that the user did was with a finger or a pen, for which a focused field raises a keyboard. */
export function wasTouched(): boolean {
  return isTouch;
}

/** The first half of a double tap on a button may put something else in its place. The second half must miss that. */
export function watchTaps(): void {
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), { capture: true });
  addEventListener("keydown", () => (isTouch = false), { capture: true });

  let last: { button: Element; click: MouseEvent } | undefined;
  function ignoreSecondHalf(click: MouseEvent): void {
    // A key or a script makes a click that has no count.
    if (click.detail === 0) return;
    const button = (click.target as Element).closest("button");
    const isDouble = last && (isTouch ? isRightAfter(last.click, click) : click.detail > 1);
    if (isDouble && button !== last?.button) {
      click.preventDefault();
      return click.stopImmediatePropagation();
    }
    // The keys of the pad stay where they are, and a quick finger must not lose one.
    last = button && !button.closest(".hexadoku-pad") ? { button, click } : undefined;
  }
  addEventListener("click", ignoreSecondHalf, { capture: true });
}

function isRightAfter(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}
