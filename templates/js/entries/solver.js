import { rulesOn } from "../core/schedule.js";
import { showSolver } from "../features/solver-page/solver-page.js";
import { openPage } from "../page/page.js";

const page = openPage(SITE, MESSAGES);
showSolver(page, rulesOn(SERIES[""]));
