// The two Python environments of `trainer/`, each made on first use. Nothing else in the project needs Python.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SetupError, executable, findOnPath, isWindows, root, run, say } from "./shell.js";

/** @returns {string} a Python that has ruff and mypy */
export function ensureLinters() {
  return ensureEnvironment("linters", "trainer/lint-requirements.txt", (folder, list) => {
    const advice = "Linting the trainer needs Python 3.11 or later. On Debian: apt-get install python3-venv.";
    run(findOnPath("python3", "python") ?? "python3", ["-m", "venv", folder], { advice });
    run(pythonIn(folder), ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", list], { advice });
  });
}

/** @returns {string} a Python that has PyTorch */
export function ensureTrainer() {
  if (!findOnPath("apt-get") || !findOnPath("dpkg")) {
    throw new SetupError("Training takes its fonts from Debian's packages. Run it on Debian 12, or in a container.");
  }
  return ensureEnvironment("python", "trainer/environment.yml", (folder, list) => {
    const micromamba = findOnPath("micromamba");
    if (!micromamba) throw new SetupError("Training needs micromamba on PATH, to install PyTorch from conda-forge.");
    run(micromamba, ["create", "--quiet", "--yes", "--prefix", folder, "--file", list]);
  });
}

/**
 * Makes the environment anew, unless it was made from this very list of packages.
 * @param {string} name
 * @param {string} list
 * @param {(folder: string, list: string) => void} create
 */
function ensureEnvironment(name, list, create) {
  const folder = join(root, "target/trainer", name);
  const [stamp, wanted] = [join(folder, ".installed-list"), readFileSync(join(root, list), "utf8")];
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    say(`Installing the Python packages of ${list}.`);
    rmSync(folder, { recursive: true, force: true });
    create(folder, list);
    writeFileSync(stamp, wanted);
  }
  return pythonIn(folder);
}

/** @param {string} folder */
function pythonIn(folder) {
  return join(folder, isWindows ? "Scripts" : "bin", executable("python"));
}
