import { showNotFound } from "../features/not-found/not-found.js";

showNotFound(SITE);
