// The names of the people at this device, which every name field shares. They last, since a link opens in a new tab.

import { text } from "../../store/checks.js";
import { readChecked } from "../../store/storage.js";

/** @import { Storage } from "../../store/storage.js" */

const KEY = "match-names";

/**
 * @param {Storage} storage
 * @returns {string[]} by player, with "" for none
 */
export const loadNames = (storage) =>
  readChecked(storage, KEY, (names) => [text(names[0]), text(names[1])]) ?? ["", ""];

/**
 * @param {Storage} storage
 * @param {number} player
 * @param {string} name
 */
export const saveName = (storage, player, name) =>
  storage.write(KEY, JSON.stringify(loadNames(storage).with(player, name)));

/**
 * A human player, under the name that was last given.
 * @param {Storage} storage
 * @param {number} player
 */
export const human = (storage, player) => ({ name: loadNames(storage)[player] });
