import { showAnyDay } from "../day/any-day.js";
import { openPage } from "../page/page.js";

showAnyDay(openPage(SITE, MESSAGES));
