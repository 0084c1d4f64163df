import { showPractice } from "../features/practice/practice.js";
import { gameInQuery } from "../page/addresses.js";
import { openPage } from "../page/page.js";

const page = openPage(SITE, MESSAGES, gameInQuery());
showPractice(page, SERIES[page.site.game]);
