// This folder ships as it is, so that it is there even when a package manager installs from git without building.
const ADVICE = `hexadoku-validator was installed from git without being built, because its build script did not run.
Install the tarball that \`npm pack\` makes in a clone, or allow the script:
with pnpm, add "hexadoku-validator@git+<URL>": true under allowBuilds; with bun, run \`bun pm trust hexadoku-validator\`.`;

/**
 * Runs something that loads a file of `dist`, and says what is wrong if that file is not there.
 * @template T @param {() => T} load
 */
module.exports = function built(load) {
  try {
    return load();
  } catch (cause) {
    const isMissing = /** @type {NodeJS.ErrnoException} */ (cause).code === "MODULE_NOT_FOUND";
    throw isMissing ? new Error(ADVICE, { cause }) : cause;
  }
};
