import { openPage } from "../page/page.js";
import { showSolver } from "../solver-page/solver-page.js";

showSolver(openPage(SITE, MESSAGES), SERIES);
