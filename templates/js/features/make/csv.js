// The line for content/puzzles.csv, which gen/internal/ownpuzzles reads.

/** @param {string} title */
function titleCell(title) {
  // The apostrophe keeps a spreadsheet from taking the title for a formula. The build drops it.
  const text = /^[=+\-@]/.test(title) ? `'${title}` : title;
  // The build takes any of these for the separator, if the file uses it.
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
