import { ensureChromium } from "./chromium.js";
import { ensureEngines } from "./engines.js";
import { isLongSuite } from "./suite.js";

await ensureChromium();
if (isLongSuite) await ensureEngines();
