// Public as `pastimery/testing`. Whatever is exported here must keep working in every later release.
export { type Check, conformance } from './conformance.ts';
export { pin, type Pinned } from './pin.ts';
export type { Tester } from './tester.ts';
