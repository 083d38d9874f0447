import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Effect, playEffect } from '../../../ui/sound.ts';
import { settings } from '../../base/storage/settings.ts';
import './celebration.css';

const PIECES = 48;
const COLOURS = ['#f2955f', '#ffc53d', '#56a595', '#d6331f', '#82b8ff'];

export function Confetti(): VNode {
  const pieces = useMemo(
    () =>
      Array.from({ length: PIECES }, (_, index) => (
        <i
          key={index}
          style={{
            left: `${Math.random() * 100}%`,
            background: COLOURS[index % COLOURS.length],
            animationDelay: `${Math.random() * 0.6}s`,
            animationDuration: `${1.5 + Math.random()}s`,
            '--drift': `${Math.random() * 160 - 80}px`,
            '--turns': `${Math.random() * 6 - 3}turn`,
          }}
        />
      )),
    [],
  );
  return (
    <div class="confetti" aria-hidden="true">
      {pieces}
    </div>
  );
}

/** The last note is held. `after` leaves room for the sound of the last move. */
function tune(pitches: readonly number[], beat: number, after: number): Effect[] {
  return pitches.map((pitch, index) => ({
    pitch,
    wave: 'triangle',
    volume: 0.8,
    length: index === pitches.length - 1 ? 0.7 : 0.2,
    delay: after + index * beat,
  }));
}

const WON = tune([523, 659, 784, 1047], 0.11, 0.1);
const LOST = tune([392, 330, 262], 0.2, 0.5);

export function playEndTune(won: boolean): void {
  if (settings.peek().music) for (const note of won ? WON : LOST) playEffect(note);
}
