import viewCss from "./view.css";

const styled = /* @__PURE__ */ new WeakSet<Node>();

/** Adds the view's stylesheet to the document or shadow root of an element, once. */
export function adoptStyles(element: HTMLElement): void {
  const root = (element.isConnected ? element.getRootNode() : element.ownerDocument) as Document | ShadowRoot;
  if (!styled.has(root)) addStyles(root, viewCss);
  styled.add(root);
}

/** A strict policy allows this, unlike `<style>`. */
export function addStyles(root: Document | ShadowRoot, css: string): void {
  const window = (root.ownerDocument ?? (root as Document)).defaultView;
  if (!root.adoptedStyleSheets || !window) return;
  const sheet = new window.CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
