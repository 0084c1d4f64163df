import { showMatch } from "../features/match/match-page.js";
import { openPage } from "../page/page.js";

showMatch(openPage(SITE, MESSAGES));
