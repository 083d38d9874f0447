// All that `pastimery-nine-bit` and `pastimery/nine-bit` promise. See docs/nine-bit.md.
export type { Listening } from './bursts.ts';
export { createDecoder, type Decoder, type DecoderOptions } from './decoders.ts';
export { type ErrorCode, NineBitError } from './errors.ts';
export type { PortOptions } from './line.ts';
export { MDB, mdbCommand, mdbReply } from './mdb/blocks.ts';
export { type MdbBlock, MdbReader, readMdb } from './mdb/reader.ts';
export { describeMdb } from './mdb/trace.ts';
export { addressed, type Frame, type FrameOptions, readFrames } from './multidrop.ts';
export { open } from './open.ts';
export type { Port, ReadOptions } from './port.ts';
export { type Check, selfTest } from './self-test.ts';
export type { Waveform } from './simulator/chip.ts';
export { simulatedPair, type SimulatedUart, type SimulatorOptions } from './simulator/pair.ts';
export type { Wait } from './waiting.ts';
export type { Fault, Method, Received } from './words.ts';
