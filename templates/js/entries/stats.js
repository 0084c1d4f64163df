import { openPage } from "../page/page.js";
import { showStats } from "../stats/stats.js";

showStats(openPage(SITE, MESSAGES), SERIES);
