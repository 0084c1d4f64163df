import { showArchive } from "../features/archive/archive.js";
import { openPage } from "../page/page.js";

const page = openPage(SITE, MESSAGES);
showArchive(page, SERIES[page.site.game]);
