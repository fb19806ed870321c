export function byId<Element extends HTMLElement = HTMLElement>(id: string): Element {
  return document.getElementById(id) as Element;
}

/** Strings become text nodes, so the user's text is never taken for markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

export function button(label: string, onClick: (event: MouseEvent) => void, className = ""): HTMLButtonElement {
  return Object.assign(element("button", label), { type: "button", onclick: onClick, className });
}

/** Unlike `disabled`, this does not throw the keyboard focus away. */
export function setAvailable(id: string, isAvailable: boolean): void {
  byId(id).setAttribute("aria-disabled", String(!isAvailable));
}

export function onClick(id: string, action: () => unknown): void {
  const target = byId(id);
  target.addEventListener("click", () => target.getAttribute("aria-disabled") === "true" || action());
}

export function setText(id: string, text: string): void {
  const target = byId(id);
  if (target.textContent !== text) target.textContent = text;
}

export function show(id: string, isShown: boolean): void {
  byId(id).toggleAttribute("hidden", !isShown);
}
