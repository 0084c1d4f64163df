import { showWorksheet } from "../features/worksheet/worksheet.js";
import { gameInQuery } from "../page/addresses.js";
import { openPage } from "../page/page.js";

const page = openPage(SITE, MESSAGES, gameInQuery());
showWorksheet(page, SERIES[page.site.game]);
