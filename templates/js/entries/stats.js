import { showStats } from "../features/stats/stats.js";
import { openPage } from "../page/page.js";

const page = openPage(SITE, MESSAGES);
showStats(page, SERIES[page.site.game]);
