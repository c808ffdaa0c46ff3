// Plain JavaScript, since the build's loader uses it too.

/**
 * A message's short key, by FNV-1a. A page's script and its catalogue hold these in place of English.
 * @param {string} id
 */
export function keyOf(id) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < id.length; index++)
    hash = Math.imul(hash ^ id.charCodeAt(index), 0x01000193);
  return (hash >>> 2).toString(36);
}
