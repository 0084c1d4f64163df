import { showPractice } from "../features/practice/practice.js";
import { gameInQuery } from "../page/addresses.js";
import { keepGameInLinks } from "../page/game-links.js";
import { openPage } from "../page/page.js";

const page = openPage(SITE, MESSAGES, gameInQuery());
keepGameInLinks(page.site);
showPractice(page, SERIES[page.site.game]);
