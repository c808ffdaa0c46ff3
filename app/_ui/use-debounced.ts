import { useEffect, useState } from "react";

/** The value, once it has stopped changing for this long. */
export function useDebounced<Value extends string | number>(value: Value, forMs: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), forMs);
    return () => clearTimeout(timer);
  }, [value, forMs]);
  return settled;
}
