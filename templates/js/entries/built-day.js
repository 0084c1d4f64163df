import { showBuiltDay } from "../features/day/day.js";
import { openPage } from "../page/page.js";

showBuiltDay(openPage(SITE, MESSAGES));
