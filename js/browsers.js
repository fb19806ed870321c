/** The oldest browsers that the package and the page are built for. `docs/embedding.md` gives the reasons. */
export const BROWSERS = ["chrome115", "firefox115", "safari16.4"];
