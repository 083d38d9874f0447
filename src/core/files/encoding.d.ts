// What portable code uses of @exodus/bytes, for tsconfig.portable.json.
export function legacyHookDecode(bytes: Uint8Array): string;
export function getBOMEncoding(bytes: Uint8Array): string | null;
export class TextDecoder {
  constructor(encoding: string, options: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}
