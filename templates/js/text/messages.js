// Puts the catalogue's messages into words. docs/languages.md describes the catalogue.
//
// Always write a key in full, in quotes. The build looks for keys in each script, and gives it
// those messages alone, under shorter keys.

/** @typedef {string | string[] | Record<string, string>} Message plain text, a list, or plural forms */
/** @typedef {Record<string, string | number | undefined>} Values `count` chooses a plural form, and `index` an item of a list */
/** @typedef {(key: string, values?: Values) => string} Translate */

/**
 * @param {string} language
 * @param {Record<string, Message>} messages
 * @returns {Translate}
 */
export function createTranslator(language, messages) {
  const plurals = new Intl.PluralRules(language);
  return (key, values = {}) => {
    /** @type {any} */
    const message = messages[key];
    const count = Number(values.count);
    const text =
      typeof message === "string" ? message : (message[values.index ?? plurals.select(count)] ?? message.other);
    return text.replace(/{(\w+)}/g, (/** @type {string} */ _, /** @type {string} */ name) =>
      name === "count" ? count.toLocaleString(language) : values[name],
    );
  };
}

/**
 * Joins those of the sentences that are there.
 * @param {(string | false | null | undefined | 0)[]} sentences
 */
export const paragraph = (...sentences) => sentences.filter(Boolean).join(" ");

/**
 * @param {Translate} t
 * @param {number} count
 */
export const stepsText = (t, count) => t("count.steps", { count });

/**
 * @param {Translate} t
 * @param {number} count
 */
export const pointsText = (t, count) => t("count.points", { count });
