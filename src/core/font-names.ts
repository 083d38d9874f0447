/** What a canvas knows the lettering of maps and prints as, in a page and in a command. */
export const FONT_NAMES = { upright: 'Map Upright', italic: 'Map Italic' } as const;
