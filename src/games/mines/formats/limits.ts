/** Room for hours of mouse movement. Check a file's size against it before loading the file. */
export const MAX_MINES_FILE_BYTES = 16 * 1024 * 1024;

/** A board as text. The longest is 255×255 mines in hex, with `0x` and commas. */
export const MAX_BOARD_CHARACTERS = 1_000_000;
