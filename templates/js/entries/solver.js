import { rulesOn } from "../core/series.js";
import { showSolver } from "../features/solver-page/solver-page.js";
import { openPage } from "../page/page.js";

const page = openPage(SITE, MESSAGES);
showSolver(page, rulesOn(SERIES, page.now().on));
