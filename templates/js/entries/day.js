import { showAnyDay } from "../features/day/any-day.js";
import { openPage } from "../page/page.js";

showAnyDay(openPage(SITE, MESSAGES));
