import { useRef } from "react";

/** Gives the same key for the same request object, so that sending it again after a lost answer starts no second run. */
export function useIdempotencyKey(): (request: object) => string {
  const last = useRef<{ request: object; key: string }>(undefined);
  return (request) => {
    // Not `randomUUID`, which a page on plain HTTP does not have.
    if (last.current?.request !== request)
      last.current = { request, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    return last.current.key;
  };
}
