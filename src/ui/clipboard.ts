/** Copies a field's text, and resolves to whether that worked. If not, the text is left selected. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard.
    field.select();
    // oxlint-disable-next-line typescript/no-deprecated
    return document.execCommand('copy');
  }
}
