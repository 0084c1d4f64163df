import { showMaker } from "../features/make/make.js";
import { openSharedPage } from "../page/shared-page.js";

const page = openSharedPage(SITE, MESSAGES);
showMaker(page, SERIES[page.site.game]);
