import { byId, onClick } from "../dom.js";
import type { Store } from "../store.js";

export function messagePanel(store: Store): void {
  // A message is about the text as it was.
  store.watch(["draft"], () => store.say(""));
  store.watch(["message"], ({ message }) => {
    byId("message").hidden = !message;
    for (const id of ["message-text", "message-announcer"]) byId(id).textContent = message?.text ?? "";
  });
  onClick("dismiss", () => store.say(""));
  addEventListener("keydown", ({ key }) => key === "Escape" && store.say(""));
}
