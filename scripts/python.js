// The trainer's two Python environments, each made on first use. Nothing else in the project needs Python.
import { join } from "node:path";
import { fail, outputOf, root, run } from "./shell.js";

const isWindows = process.platform === "win32";

/** @returns {Promise<string>} a Python that has ruff and mypy */
export async function ensureLinters() {
  const folder = join(root, "target/trainer/linters");
  const python = join(folder, isWindows ? "Scripts" : "bin", "python");
  const advice = "Linting the trainer needs Python 3.11 or later. On Debian: apt-get install python3-venv.";
  if (outputOf(python, ["-m", "pip", "--version"]) === null) {
    await run(isWindows ? "python" : "python3", ["-m", "venv", folder], { advice });
  }
  const list = "picture/trainer/lint-requirements.txt";
  await run(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", list], { advice });
  return python;
}

/** @returns {Promise<string>} a Python that has PyTorch */
export async function ensureTrainer() {
  if (outputOf("apt-get", ["--version"]) === null) {
    fail("Training takes its fonts from Debian's packages. Run it on Debian 12, or in a container.");
  }
  const folder = join(root, "target/trainer/python");
  const python = join(folder, "bin/python");
  const action = outputOf(python, ["--version"]) === null ? "create" : "install";
  await run(
    "micromamba",
    [action, "--quiet", "--yes", "--prefix", folder, "--file", "picture/trainer/environment.yml"],
    {
      advice: "Training needs micromamba on PATH, to install PyTorch from conda-forge.",
    },
  );
  return python;
}
