import { setUpPage } from "../page/page.js";

setUpPage(SITE);
