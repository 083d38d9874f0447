export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** 1 mine, 2 mines. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Spaces, controls, joiners, lone accents, fillers, and the blank symbols of braille and music. */
const UNSEEN = /[\p{White_Space}\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/gu;

/** Whether a name shows anything at all. */
export function isVisible(name: string): boolean {
  return name.replaceAll(UNSEEN, '') !== '';
}

/** A name as it was typed, without the spaces round it. One that shows nothing is empty. */
export function trimmedName(typed: string): string {
  return isVisible(typed) ? typed.trim() : '';
}
