import { byId, onClick, setText, show } from "../frame/dom.js";
import type { Store } from "../store/store.js";

export function messagePanel(store: Store): void {
  // A message is about the grid or the table as it was.
  store.watch(["draft", "identity", "gridIndex", "batch", "showsTable"], () => store.say(""));
  store.watch(["selected"], ({ message }) => message?.lastsUntil === "selected" && store.say(""));
  store.watch(["message"], ({ message }) => {
    show("message", message !== null);
    for (const id of ["message-text", "message-announcer"]) byId(id).textContent = message?.text ?? "";
    show("accept", message?.offer !== undefined);
    setText("accept", message?.offer?.label ?? "");
  });
  onClick("accept", () => store.state.message?.offer?.accept());
  onClick("dismiss", () => store.say(""));
  addEventListener("keydown", ({ key }) => key === "Escape" && store.say(""));
}
