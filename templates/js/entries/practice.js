import { showPractice } from "../features/practice/practice.js";
import { openPage } from "../page/page.js";

showPractice(openPage(SITE, MESSAGES), SERIES);
