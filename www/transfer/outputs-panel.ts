// The ways out: the clipboard, a file and a link.
import { onClick, setAvailable } from "../frame/dom.js";
import { showLink } from "../saved/address.js";
import { toFragment } from "../saved/link.js";
import type { Store } from "../store/store.js";
import { copyText } from "./clipboard.js";
import { downloadText } from "./files.js";

export function outputsPanel(store: Store): void {
  store.watch(["draft"], ({ draft }) => {
    for (const id of ["copy", "download", "share"]) setAvailable(id, draft.text !== "");
  });
  onClick("copy", async () => {
    const isCopied = await copyText(Promise.resolve(store.state.draft.text));
    store.say(isCopied ? "The text is copied." : "The browser did not allow copying. Select the text and copy it.");
  });
  onClick("download", () => {
    const { identity, draft } = store.state;
    downloadText(identity.name, draft.text, draft.lineEnd);
  });
  onClick("share", () => share(store));
}

async function share(store: Store): Promise<void> {
  // The link must open on the verdict that its sender sees: that of one row, or that of the table.
  const { draft, table, showsTable } = store.state;
  const shared = table && !showsTable ? { ...draft, text: store.gridText() } : draft;
  const link = toFragment({ draft: shared, gridIndex: 0 }).then((fragment) => {
    if (!fragment) throw new RangeError("This text is too long for a link. Download it and send the file.");
    return showLink(fragment);
  });
  const caveat = location.protocol === "file:" ? " It opens only where this file is." : "";
  try {
    const [isCopied] = await Promise.all([copyText(link), link]);
    store.say(`The link is ${isCopied ? "copied" : "in the address bar"}.${caveat}`);
  } catch (error) {
    store.say((error as Error).message);
  }
}
