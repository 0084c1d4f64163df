import { showMaker } from "../make/make.js";
import { openPage } from "../page/page.js";

showMaker(openPage(SITE, MESSAGES), SERIES);
