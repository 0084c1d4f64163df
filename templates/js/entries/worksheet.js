import { openPage } from "../page/page.js";
import { showWorksheet } from "../worksheet/worksheet.js";

showWorksheet(openPage(SITE, MESSAGES), SERIES);
