import { buildAll } from "./build/all.js";
import { main } from "./setup/shell.js";

await main(buildAll);
