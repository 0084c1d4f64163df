import { openStorage } from "../store/storage.js";
import { showNotice } from "../ui/notice.js";

export const storage = openStorage(SITE.base, () =>
  showNotice("This browser’s storage is blocked or full. You can play, but results are not being saved."),
);
