import { showArchive } from "../features/archive/archive.js";
import { openPage } from "../page/page.js";

showArchive(openPage(SITE, MESSAGES), SERIES);
