import { useCallback, useEffect, useRef } from "react";

/** A function that never changes and gives the newest `value`, for callbacks that live outside React. */
export function useLatest<Value>(value: Value): () => Value {
  const latest = useRef(value);
  useEffect(() => {
    latest.current = value;
  });
  return useCallback(() => latest.current, []);
}
