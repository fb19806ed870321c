import css from "./view.css";

const styled = /* @__PURE__ */ new WeakSet<Node>();

/** Adds the stylesheet to the document or shadow root of an element, once. A strict policy allows this, unlike `<style>`. */
export function adoptStyles(element: HTMLElement): void {
  const root = (element.isConnected ? element.getRootNode() : element.ownerDocument) as Document | ShadowRoot;
  const window = element.ownerDocument.defaultView;
  if (styled.has(root) || !root.adoptedStyleSheets || !window) return;
  const sheet = new window.CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  styled.add(root);
}
