import { showWorksheet } from "../features/worksheet/worksheet.js";
import { openSharedPage } from "../page/shared-page.js";

const page = openSharedPage(SITE, MESSAGES);
showWorksheet(page, SERIES[page.site.game]);
