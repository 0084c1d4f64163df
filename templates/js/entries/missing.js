import { showNotFound } from "../page/not-found.js";

showNotFound(SITE);
