// One sheet of crops, each with its reading. None shows the right entry, or why it is asked.
import type { Position } from "hexadoku-validator";
import { indexOf } from "../../js/common/position.js";
import { visible } from "../../js/common/visible.js";
import { byId, element } from "../frame/dom.js";
import { withEdits } from "../store/edits.js";
import { type State, pictureOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import { PICTURE } from "../words.js";
import { CROP_MARGIN, cropTo } from "./crops.js";
import { correcting } from "./unconfirmed.js";

export function questionsPanel(store: Store): void {
  const sheet = byId("questions");

  /** The whole tile is the browser's own list of entries, which a finger and a keyboard both know. */
  function tile(at: Position, state: State): HTMLElement {
    const read = state.report.cells[indexOf(at)].entry;
    const entries = new Set([...(state.alphabet ?? []), read ?? "", ""]);
    const select = element(
      "select",
      ...[...entries].map((entry) => new Option(visible(entry) || PICTURE.empty, entry)),
    );
    select.setAttribute("aria-label", PICTURE.place(at));
    select.onchange = () => {
      const edit = { ...at, entry: select.value || null };
      store.rewrite((text, draft) => withEdits(text, [edit], draft), correcting(store.state, edit));
    };
    const crop = Object.assign(element("span"), { className: "crop", hidden: !pictureOf(state) });
    cropTo(crop, indexOf(at), CROP_MARGIN);
    return element("li", crop, element("b"), element("small", PICTURE.shortPlace(at)), select);
  }

  store.watch(["questions"], (state) => sheet.replaceChildren(...(state.questions ?? []).map((at) => tile(at, state))));
  store.watch(["questions", "report"], ({ questions, report }) => {
    [...sheet.children].forEach((tile, index) => {
      const entry = (questions && report.cells[indexOf(questions[index])]?.entry) ?? "";
      tile.querySelector("select")!.value = entry;
      tile.querySelector("b")!.textContent = visible(entry) || PICTURE.empty;
    });
  });
}
