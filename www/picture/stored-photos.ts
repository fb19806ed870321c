// A photo is stored, on this device only, for as long as its grid has open questions, so that a reload can go on.
import { createStore, del, get, keys, set } from "idb-keyval";
import type { GridStorage } from "../saved/storage.js";
import { type Picture, pictureOf } from "../store/state.js";
import type { Store } from "../store/store.js";

/** As bytes, since Safari stores no `File` in a private window. */
interface StoredPhoto {
  bytes: ArrayBuffer;
  name: string;
  type: string;
}

const photos = createStore("hexadoku-validator", "photos");
/** Each step waits for the one before, so that a late write cannot bring back a deleted photo. */
let queue: Promise<unknown> = Promise.resolve();

/** Where storage is blocked or full, the questions are asked without their crops after a reload. */
function inTurn<Result>(step: () => Promise<Result>): Promise<Result | undefined> {
  return (queue = queue.then(step).catch(() => undefined)) as Promise<Result | undefined>;
}

export async function findPhoto(sheetId: string): Promise<File | undefined> {
  const stored = await inTurn(() => get<StoredPhoto>(sheetId, photos));
  return stored && new File([stored.bytes], stored.name, { type: stored.type });
}

export function storePhotos(store: Store, storage: GridStorage): void {
  async function deleteAnswered(): Promise<void> {
    for (const id of await keys<string>(photos)) if (!storage.find(id)?.draft.unconfirmed) await del(id, photos);
  }

  let stored: Picture | null = null;
  let wasOpen = false;
  store.watch(["picture", "draft"], (state) => {
    const isOpen = state.draft.unconfirmed !== undefined;
    const wanted = isOpen ? pictureOf(state) : null;
    if (wanted && wanted !== stored) {
      const { sheetId, file } = wanted;
      void inTurn(async () =>
        set(sheetId, { bytes: await file.arrayBuffer(), name: file.name, type: file.type }, photos),
      );
    }
    if (wasOpen && !isOpen) void inTurn(deleteAnswered);
    [stored, wasOpen] = [wanted, isOpen];
  });
  store.watch(["listVersion"], () => void inTurn(deleteAnswered));
}
