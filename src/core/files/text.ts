// Browsers and Node both have it. Rules never read files, so the engines that only run rules need not.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** A file's text, with no byte-order mark and with `\n` for every kind of line end. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replaceAll(/\r\n?/g, '\n');
}

/** Windows tools save UTF-16. Text nearly always starts in ASCII, so a zero byte shows it even with no mark. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
