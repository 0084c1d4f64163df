import { showMatch } from "../match/match-page.js";
import { openPage } from "../page/page.js";

showMatch(openPage(SITE, MESSAGES));
