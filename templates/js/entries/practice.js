import { openPage } from "../page/page.js";
import { showPractice } from "../practice/practice.js";

showPractice(openPage(SITE, MESSAGES), SERIES);
