import { showPractice } from "../features/practice/practice.js";
import { openSharedPage } from "../page/shared-page.js";

const page = openSharedPage(SITE, MESSAGES);
showPractice(page, SERIES[page.site.game]);
