// Plain JavaScript, since Next runs it as it builds.
import { keyOf } from "../../lib/words/key.js";

/** A call of `t`, `phrase` or `rich`, up to the end of its message. Prettier has chosen the quotes. */
export const CALL = /(?<![\w.])((?:t|phrase|rich)\(\s*)("(?:[^"\\]|\\.)*")/g;

/**
 * A loader for the browser's scripts. It puts a key in each message's place, so that they carry no English.
 * @param {string} source
 */
export default (source) =>
  source.replace(CALL, (_, call, message) => `${call}"${keyOf(JSON.parse(message))}"`);
