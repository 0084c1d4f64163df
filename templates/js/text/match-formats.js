/** @import { Format } from "../core/match-formats.js" */
/** @import { Translate } from "./messages.js" */

/**
 * @param {Translate} t
 * @param {Format} format
 */
export const formatName = (t, format) =>
  t(
    {
      five: "match_format.five",
      numbers: "match_format.numbers",
      letters: "match_format.letters",
      fifteen: "match_format.fifteen",
    }[format],
  );
