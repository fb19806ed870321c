// Whether the oldest supported browsers have a feature, by MDN's data.
import { createRequire } from "node:module";
import { TARGETS } from "../../scripts/build/output.js";

/** @import { BrowserName, CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */

/** Required, since Node 20 warns about importing JSON. @type {CompatData} */
export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const BROWSERS = TARGETS.flatMap((target) => {
  const [name, version] = target.split(/(?<=[a-z])(?=\d)/);
  const names = /** @type {BrowserName[]} */ (name === "safari" ? [name, "safari_ios"] : [name]);
  return names.map((name) => ({ name, version }));
});

/**
 * The entry at a path in MDN's tree. Only own keys count, or `toString` would be found everywhere.
 * @param {Identifier | undefined} entry
 * @param {string[]} path
 */
export function entryAt(entry, ...path) {
  for (const key of path) entry = entry && Object.hasOwn(entry, key) ? entry[key] : undefined;
  return entry;
}

/**
 * Says which of the oldest browsers lack a feature.
 * @param {string} label the feature, as the code spells it
 * @param {Identifier | undefined} feature
 * @param {(prefix: string) => boolean} [hasPrefixed] whether the code also uses the feature with this vendor prefix
 * @returns {string | undefined} nothing if they all have it, or if MDN does not list it
 */
export function complaint(label, feature, hasPrefixed = () => false) {
  const support = feature?.__compat?.support;
  if (!support) return undefined;
  const lacking = BROWSERS.flatMap(({ name, version }) => {
    const usable = [support[name] ?? []]
      .flat()
      .filter(({ flags, alternative_name, prefix }) => !flags && !alternative_name && (!prefix || hasPrefixed(prefix)));
    if (usable.some((range) => covers(range, version))) return [];
    const since = usable.findLast((range) => isRelease(range.version_added) && !range.version_removed)?.version_added;
    return `${mdn.browsers[name].name} ${version}${since ? ` (added in ${since})` : ""}`;
  });
  return lacking.length > 0 ? `\`${label}\` is missing from ${lacking.join(", ")}.` : undefined;
}

/** @param {SimpleSupportStatement} range @param {string} version */
function covers({ version_added, version_removed }, version) {
  return isReached(version_added, version) && !isReached(version_removed, version);
}

/** @param {string | false | undefined} release @param {string} version */
function isReached(release, version) {
  // MDN writes "≤50" where it does not know the exact release.
  return isRelease(release) && release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
}

/** @param {string | false | undefined} release @returns {release is string} */
function isRelease(release) {
  return Boolean(release) && release !== "preview";
}
