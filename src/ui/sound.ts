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

const LOUDNESS = 0.3;
/** A sound that starts or stops at once clicks. */
const ATTACK = 0.004;

/** The audio thread makes the samples. Making them in script cost a busy game several frames for each new note. */
type Audio = { readonly context: AudioContext; readonly output: AudioNode; readonly hiss: AudioBuffer };

let audio: Audio | undefined;

/** Opening the audio device takes several frames, which are better spent before the first move than after it. */
export function prepareSound(): void {
  // Browsers keep a page silent until the first gesture.
  if (navigator.userActivation && !navigator.userActivation.hasBeenActive) return;
  try {
    audio ??= open();
  } catch {
    // A device with no audio plays on in silence.
  }
}

export function playEffect(effect: Effect): void {
  // The timer lets the move be painted first.
  setTimeout(() => {
    prepareSound();
    if (audio) synthesise(audio, effect);
  }, 16);
}

/** A note keeps its time, so it waits for no frame. */
export function playNote(note: Effect): void {
  prepareSound();
  // A suspended device would play all that had piled up at once.
  if (audio?.context.state === 'running') synthesise(audio, note);
}

function synthesise({ context, output, hiss }: Audio, effect: Effect): void {
  const { pitch, length, volume = 1, wave = 'sine', slide = 0, delay = 0 } = effect;
  const start = context.currentTime + delay;
  const end = start + ATTACK + length;
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: hiss, loop: true })
      : new OscillatorNode(context, { type: wave });
  // Noise has no pitch of its own, so a filter gives it one.
  const tone =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: 'bandpass' });
  if (tone !== source) source.connect(tone);
  tone.frequency
    .setValueAtTime(pitch, start)
    .linearRampToValueAtTime(Math.max(20, pitch + 500 * slide * length), end);
  const envelope = new GainNode(context, { gain: 0 });
  const peak = volume * LOUDNESS * (wave === 'noise' ? 5 : 1);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(peak, start + ATTACK)
    .linearRampToValueAtTime(0, end);
  tone.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
}

function open(): Audio {
  const context = new AudioContext();
  // Safari only lets audio start, or start again after an interruption, inside a gesture.
  for (const gesture of ['pointerup', 'keydown']) {
    addEventListener(gesture, () => context.state !== 'running' && void context.resume());
  }
  const hiss = context.createBuffer(1, 16_384, context.sampleRate);
  hiss.copyToChannel(
    Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
    0,
  );
  // Many notes at once would otherwise clip.
  const output = new DynamicsCompressorNode(context, { threshold: -10 });
  output.connect(context.destination);
  return { context, output, hiss };
}
