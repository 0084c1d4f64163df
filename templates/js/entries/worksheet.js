import { showWorksheet } from "../features/worksheet/worksheet.js";
import { gameInQuery } from "../page/addresses.js";
import { keepGameInLinks } from "../page/game-links.js";
import { openPage } from "../page/page.js";

const page = openPage(SITE, MESSAGES, gameInQuery());
keepGameInLinks(page.site);
showWorksheet(page, SERIES[page.site.game]);
