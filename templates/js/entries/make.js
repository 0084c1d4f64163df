import { showMaker } from "../features/make/make.js";
import { gameInQuery } from "../page/addresses.js";
import { openPage } from "../page/page.js";

const page = openPage(SITE, MESSAGES, gameInQuery());
showMaker(page, SERIES[page.site.game]);
