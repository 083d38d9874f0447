// What portable code uses of @exodus/bytes, for tsconfig.portable.json.
export function legacyHookDecode(bytes: Uint8Array): string;
