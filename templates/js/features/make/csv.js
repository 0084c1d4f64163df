// The line for content/puzzles.csv, which gen/internal/ownpuzzles reads.

/** @param {string} title */
function titleCell(title) {
  // The apostrophe keeps a spreadsheet from reading the title as a formula. The build drops it.
  const text = /^[=+\-@]/.test(title) ? `'${title}` : title;
  // Any of these may be the file's separator.
  return /[",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * @param {string} date
 * @param {number[]} rack
 * @param {number[]} targets
 * @param {string} title
 */
export const csvLine = (date, rack, targets, title) =>
  [date, rack.join(" "), targets.join(" "), titleCell(title)].join(",");
