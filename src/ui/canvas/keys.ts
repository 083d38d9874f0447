// A field hears its keys wherever the focus is, so that they still work after a press on the toolbar.

/** False under a pause or a dialog. */
export function isAtTheTable(field: HTMLElement): boolean {
  return !field.closest('[inert]') && !document.querySelector('dialog[open]');
}

/** Whether a key that was heard anywhere on the page is the field's. Space and Enter belong to a control that has the focus. */
export function isForField(event: KeyboardEvent, field: HTMLElement): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || !isAtTheTable(field)) return false;
  const presses = event.key === ' ' || event.key === 'Enter';
  return !(presses && event.target instanceof Element && event.target.closest('button, a, [role="dialog"]'));
}
