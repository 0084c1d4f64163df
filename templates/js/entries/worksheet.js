import { showWorksheet } from "../features/worksheet/worksheet.js";
import { openPage } from "../page/page.js";

showWorksheet(openPage(SITE, MESSAGES), SERIES);
