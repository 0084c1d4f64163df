import { showMatch } from "../features/match/match-page.js";
import { openPage } from "../page/page.js";
import { exportResults } from "../store/transfer.js";

showMatch(openPage(SITE, MESSAGES, { exportText: exportResults }));
