// The ways out: the clipboard, a file and a link.
import { onClick } from "../frame/dom.js";
import { showLink } from "../saved/address.js";
import { toFragment } from "../saved/link.js";
import { gridTextOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import { TRANSFER } from "../words.js";
import { copyText } from "./clipboard.js";
import { downloadText } from "./files.js";

export function outputsPanel(store: Store): void {
  onClick("copy", async () => {
    if (store.state.draft.unconfirmed) return store.say(TRANSFER.answerFirst);
    const isCopied = await copyText(Promise.resolve(store.state.draft.text));
    store.say(isCopied ? TRANSFER.copied : TRANSFER.copyRefused);
  });
  onClick("download", () => {
    const { identity, draft } = store.state;
    if (draft.unconfirmed) return store.say(TRANSFER.answerFirst);
    downloadText(identity.name, draft.text, draft.lineEnd);
  });
  onClick("share", () => share(store));
}

async function share(store: Store): Promise<void> {
  // The link must open on the verdict that its sender sees: that of one row, or that of the table.
  const { draft, table, showsTable } = store.state;
  const shared = table && !showsTable ? { ...draft, text: gridTextOf(store.state) } : draft;
  const link = toFragment({ draft: shared, gridIndex: 0 }).then((fragment) => {
    if (!fragment) throw new RangeError(TRANSFER.tooLongForLink);
    return showLink(fragment);
  });
  const caveat = location.protocol === "file:" ? ` ${TRANSFER.linkToFile}` : "";
  try {
    const [isCopied] = await Promise.all([copyText(link), link]);
    store.say((isCopied ? TRANSFER.linkCopied : TRANSFER.linkInAddress) + caveat);
  } catch (error) {
    store.say((error as Error).message);
  }
}
