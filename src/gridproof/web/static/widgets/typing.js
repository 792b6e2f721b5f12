// Keys that act on a board, wherever on the view the focus is, short of a field that takes them.

export const ERASERS = ["BACKSPACE", "DELETE", "."];

/**
 * `effectOf` is given a key's name in capitals, and returns what the key does, if anything. The
 * focus then returns to the `cursor`.
 */
export function mountTyping(root, effectOf, cursor) {
  document.addEventListener("keydown", (event) => {
    const { key = "", target, ctrlKey, metaKey, altKey } = event;
    if (root.hidden || ctrlKey || metaKey || altKey) return;
    const effect = !target.matches("textarea, input, select") && effectOf(key.toUpperCase(), event);
    if (!effect) return;
    event.preventDefault();
    cursor.focus();
    effect();
  });
}
