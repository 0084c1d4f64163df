// The 404 page. A day past the horizon has no page of its own, but the home page can play it.

import { dateInPath } from "../ui/addresses.js";

const date = dateInPath(location.pathname);
if (date) location.replace(`${SITE.base}?date=${date}`);
