/** A synthesised sound. Pitches are in hertz and times in seconds. */
export type Effect = {
  readonly pitch: number;
  readonly length: number;
  readonly volume?: number;
  readonly wave?: 'sine' | 'triangle' | 'noise';
  /** How fast the pitch rises, or falls if negative. 1 is 500 Hz a second. */
  readonly slide?: number;
  readonly delay?: number;
  /** @internal An instrument, in place of the plain wave. */
  readonly voice?: Voice;
};

/** @internal */
export type Voice = 'bell' | 'marimba' | 'pluck' | 'flute' | 'reed' | 'pad' | 'bass' | 'drum';

/** The strengths of an instrument's harmonics, its attack in seconds, and whether it is struck and so dies away. */
const VOICES: Readonly<
  Record<Voice, { harmonics: number[]; attack: number; struck: boolean; echoes: boolean }>
> = {
  bell: { harmonics: [1, 0.35, 0, 0.18, 0, 0, 0.07], attack: 0.003, struck: true, echoes: true },
  marimba: { harmonics: [1, 0, 0.06, 0.22], attack: 0.003, struck: true, echoes: true },
  pluck: { harmonics: [1, 0.6, 0.4, 0.22, 0.15, 0.08, 0.04], attack: 0.004, struck: true, echoes: true },
  flute: { harmonics: [1, 0.22, 0.09], attack: 0.05, struck: false, echoes: true },
  reed: { harmonics: [1, 0.15, 0.5, 0.1, 0.25, 0.05, 0.1], attack: 0.03, struck: false, echoes: true },
  pad: { harmonics: [1, 0.3, 0.12, 0.05], attack: 0.35, struck: false, echoes: true },
  bass: { harmonics: [1, 0.55, 0.2, 0.08], attack: 0.01, struck: true, echoes: false },
  drum: { harmonics: [1], attack: 0.002, struck: true, echoes: false },
};

const LOUDNESS = 0.3;
/** A sound that starts or stops at once clicks. */
const ATTACK = 0.004;

/** The audio thread makes the samples. Making them in script cost a busy game several frames for each new note. */
type Audio = {
  readonly context: AudioContext;
  readonly output: AudioNode;
  readonly echo: AudioNode;
  readonly hiss: AudioBuffer;
  readonly waves: Map<Voice, PeriodicWave>;
};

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

function synthesise(device: Audio, effect: Effect): void {
  if (effect.voice) return sing(device, effect, effect.voice);
  const { context, output, hiss } = device;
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

function sing({ context, output, echo, waves }: Audio, note: Effect, voice: Voice): void {
  const { pitch, length, volume = 1, slide = 0, delay = 0 } = note;
  const { harmonics, attack, struck, echoes } = VOICES[voice];
  if (!waves.has(voice)) waves.set(voice, new PeriodicWave(context, { imag: [0, ...harmonics] }));
  const start = context.currentTime + delay;
  const end = start + attack + length;
  const tone = new OscillatorNode(context, { periodicWave: waves.get(voice)!, frequency: pitch });
  if (slide !== 0)
    tone.frequency
      .setValueAtTime(pitch, start)
      .linearRampToValueAtTime(Math.max(20, pitch + 500 * slide * length), end);
  const envelope = new GainNode(context, { gain: 0 });
  const peak = volume * LOUDNESS;
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack);
  if (struck) envelope.gain.setTargetAtTime(0, start + attack, length / 5);
  else envelope.gain.linearRampToValueAtTime(0.7 * peak, end - 0.3 * length).linearRampToValueAtTime(0, end);
  tone.connect(envelope).connect(echoes ? echo : output);
  tone.start(start);
  tone.stop(end);
}

/** Passes a sound on, and repeats it ever more faintly and dully, as a room would. */
function echoInto(context: AudioContext, output: AudioNode): AudioNode {
  const [input, delay] = [new GainNode(context), new DelayNode(context, { delayTime: 0.21 })];
  const faded = new GainNode(context, { gain: 0.27 });
  input.connect(output);
  input
    .connect(delay)
    .connect(new BiquadFilterNode(context, { frequency: 2200 }))
    .connect(faded)
    .connect(delay);
  faded.connect(output);
  return input;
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
  return { context, output, echo: echoInto(context, output), hiss, waves: new Map() };
}
