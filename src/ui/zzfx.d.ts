// zzfx ships no types. This is the part that we use.
declare module 'zzfx' {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    buildSamples(
      volume: number,
      randomness: number,
      frequency: number,
      attack: number,
      sustain: number,
      release: number,
      shape: number,
      shapeCurve: number,
      slide: number,
    ): number[];
    playSamples(channels: number[][]): AudioBufferSourceNode;
  };
}
