import { showStats } from "../features/stats/stats.js";
import { openPage } from "../page/page.js";

showStats(openPage(SITE, MESSAGES), SERIES);
