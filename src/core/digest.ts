export type Words = readonly [number, number, number, number];

/** 128 well-mixed bits from any text. Not cryptographic. Frozen: seeds and stored digests depend on it. */
export function hashWords(text: string): Words {
  const lane = (multiplier: number): number => {
    let hash = multiplier ^ text.length;
    for (let i = 0; i < text.length; i++) {
      hash = Math.imul(hash ^ text.charCodeAt(i), multiplier);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return (hash ^ (hash >>> 16)) >>> 0;
  };
  return [lane(0x9e3779b1), lane(0x85ebca77), lane(0xc2b2ae3d), lane(0x27d4eb2f)];
}

/** A short name for a JSON value, the same in every engine. */
export function digest(value: unknown): string {
  return hashWords(JSON.stringify(value))
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('');
}
