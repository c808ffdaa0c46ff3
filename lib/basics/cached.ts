/** A function that works out its answer once for each object. */
export function cached<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  // The solver asks about the same thing millions of times in a row.
  let latest: { key: Key; value: Value } | undefined;
  return (key) => {
    if (latest?.key !== key) {
      latest = { key, value: made.get(key) ?? make(key) };
      made.set(key, latest.value);
    }
    return latest.value;
  };
}
