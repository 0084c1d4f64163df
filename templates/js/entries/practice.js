import { rulesOn } from "../core/series.js";
import { showPractice } from "../features/practice/practice.js";
import { openPage } from "../page/page.js";

const page = openPage(SITE, MESSAGES);
showPractice(page, rulesOn(SERIES, page.now().on));
