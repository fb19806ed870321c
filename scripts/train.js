// Trains the picture reader's network anew. `trainer/README.md` says what that needs.
import { ensureTrainer } from "./setup/python.js";
import { main, run } from "./setup/shell.js";

await main(() => {
  // -B leaves no __pycache__ among the sources.
  run(ensureTrainer(), ["-B", "trainer/train.py", ...process.argv.slice(2)], { stdio: "inherit" });
});
