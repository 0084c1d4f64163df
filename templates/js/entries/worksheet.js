import { rulesOn } from "../core/series.js";
import { showWorksheet } from "../features/worksheet/worksheet.js";
import { openPage } from "../page/page.js";

const page = openPage(SITE, MESSAGES);
showWorksheet(page, rulesOn(SERIES, page.now().on));
