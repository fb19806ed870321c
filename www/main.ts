// One script is both the page and its search worker, so the wasm ships once and the two always match.
import { startPage } from "./page.js";
import { answerSearches } from "./worker.js";

if (typeof document === "undefined") answerSearches();
else startPage(document.currentScript as HTMLScriptElement);
