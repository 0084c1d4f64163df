import { showSolver } from "../features/solver-page/solver-page.js";
import { openPage } from "../page/page.js";

showSolver(openPage(SITE, MESSAGES), SERIES);
