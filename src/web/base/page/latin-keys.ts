/**
 * Shortcuts are Latin letters. On a keyboard of another script, such as Arabic, each key stands for the letter that is
 * in its place on an English one. What is typed into a field does not go by an event's `key`, and so is not changed.
 */
export function readKeysAsLatin(): void {
  addEventListener('keydown', rename, true);
  addEventListener('keyup', rename, true);
}

function rename(event: KeyboardEvent): void {
  const [, letter] = /^Key([A-Z])$/.exec(event.code) ?? [];
  const bracket = { BracketLeft: '[', BracketRight: ']' }[event.code];
  const key = event.key === '؟' ? '?' : letter ? (event.shiftKey ? letter : letter.toLowerCase()) : bracket;
  if (key && /^[^\p{ASCII}\p{Script=Latin}]/u.test(event.key))
    Object.defineProperty(event, 'key', { value: key });
}
