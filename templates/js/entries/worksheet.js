import { rulesOn } from "../core/schedule.js";
import { showWorksheet } from "../features/worksheet/worksheet.js";
import { gameInQuery } from "../page/addresses.js";
import { openPage } from "../page/page.js";

const page = openPage(SITE, MESSAGES, gameInQuery());
showWorksheet(page, rulesOn(SERIES[page.site.game], page.now().on));
