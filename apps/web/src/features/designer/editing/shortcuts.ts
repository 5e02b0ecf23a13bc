import { useEffect, useEffectEvent } from "react";

/** True where keys belong to a text control, a menu or a dialog rather than to the page. */
export function takesKeys(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.closest("input, textarea, select, .cm-editor, [role=dialog], [role=menu]") !== null
  );
}

/** Keys of the whole page, such as `a` or `mod+shift+z`. */
export function useShortcuts(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || event.defaultPrevented || takesKeys(event.target)) return;
    const keys = [
      (event.ctrlKey || event.metaKey) && "mod",
      event.shiftKey && "shift",
      event.key.toLowerCase(),
    ];
    const action = actions[keys.filter(Boolean).join("+")];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
