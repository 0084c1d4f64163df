import { showEmbedded } from "../features/embed/embed.js";
import { openPage } from "../page/page.js";

// Browsers keep a frame's results apart from the full site's, so its stats page would not show them.
showEmbedded(openPage({ ...SITE, hidden: [...SITE.hidden, "stats"] }, MESSAGES));
