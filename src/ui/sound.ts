import type { ZZFX } from 'zzfx';

/** A synthesised sound. Pitches are in hertz and times in seconds. */
export type Effect = {
  readonly pitch: number;
  readonly length: number;
  readonly volume?: number;
  readonly wave?: 'sine' | 'triangle' | 'noise';
  /** How fast the pitch rises, or falls if negative. 1 is 500 Hz a second. */
  readonly slide?: number;
  readonly delay?: number;
};

const WAVES = { sine: 0, triangle: 1, noise: 4 };

let synthesiser: Promise<typeof ZZFX> | undefined;
/** Sounds are constants, and working out the samples costs more than playing them. */
const samples = new WeakMap<Effect, number[]>();

/** Browsers keep a page silent until the first gesture. */
function maySound(): boolean {
  return !navigator.userActivation || navigator.userActivation.hasBeenActive;
}

/** Opening the audio device takes several frames, which are better spent before the first move than after it. */
export function prepareSound(): void {
  if (maySound()) (synthesiser ??= start()).catch(() => {});
}

export function playEffect(effect: Effect): void {
  // The timer lets the move be painted first.
  if (maySound()) setTimeout(() => void synthesise(effect), 16 + (effect.delay ?? 0) * 1000);
}

async function synthesise(effect: Effect): Promise<void> {
  try {
    const zzfx = await (synthesiser ??= start());
    const { volume = 1, pitch, length, wave = 'sine', slide = 0 } = effect;
    const built =
      samples.get(effect) ?? zzfx.buildSamples(volume, 0, pitch, 0.004, 0, length, WAVES[wave], 1, slide);
    samples.set(effect, built);
    zzfx.playSamples([built]);
  } catch {
    // A device with no audio plays on in silence.
  }
}

/** zzfx opens the audio device as it loads, so it is not loaded before a gesture. */
async function start(): Promise<typeof ZZFX> {
  const { ZZFX: zzfx } = await import('zzfx');
  // Safari only lets audio start, or start again after an interruption, inside a gesture.
  for (const gesture of ['pointerup', 'keydown']) {
    addEventListener(gesture, () => {
      if (zzfx.audioContext.state !== 'running') void zzfx.audioContext.resume();
    });
  }
  return zzfx;
}
