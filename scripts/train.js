// Trains the picture reader's network anew. `picture/trainer/README.md` says what that needs.
import { ensureTrainer } from "./python.js";
import { run } from "./shell.js";

// -B leaves no __pycache__ among the sources.
await run(await ensureTrainer(), ["-B", "picture/trainer/train.py", ...process.argv.slice(2)], { stdio: "inherit" });
