/** Prints the page to a PDF, and counts its pages. */
export async function printedPages(page, format) {
  const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
  const pdf = await page.pdf({ format, margin });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}
