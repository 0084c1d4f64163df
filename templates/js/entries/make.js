import { showMaker } from "../features/make/make.js";
import { openPage } from "../page/page.js";

showMaker(openPage(SITE, MESSAGES), SERIES);
