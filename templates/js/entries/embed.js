import { showAnyDay } from "../features/day/any-day.js";
import { fitInFrame } from "../features/embed/embed.js";
import { openPage } from "../page/page.js";

// Browsers keep a frame's results apart from the full site's, so its stats page would not show them.
const page = openPage({ ...SITE, hidden: [...SITE.hidden, "stats"] }, MESSAGES);
fitInFrame(page);
showAnyDay(page);
