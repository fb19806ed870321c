import type { Batches } from "./batch/batches.js";
import type { Pictures } from "./picture/pictures.js";
import type { GridList } from "./saved/list.js";
import type { GridStorage } from "./saved/storage.js";

/** What a panel can call on besides the store. */
export interface Services {
  list: GridList;
  batches: Batches;
  pictures: Pictures;
  storage: GridStorage;
}
