import { describe, expect, it } from 'vitest';
import { about, BadInput, phraseOf } from './bad-input.ts';
import { phrase, t, translated, worded } from './language.ts';

const left = (count, name = 'Ann') =>
  t('{count, plural, =0 {{name} has no mines} one {{name} has # mine} other {{name} has # mines}}', {
    count,
    name,
  });

describe('a message', () => {
  it('takes the plural that its number calls for', () => {
    expect([0, 1, 2, 1234].map((count) => left(count))).toEqual([
      'Ann has no mines',
      'Ann has 1 mine',
      'Ann has 2 mines',
      'Ann has 1,234 mines',
    ]);
  });

  it.each(['C:\\x41\\u0042', '#1', '{count}', '%__lingui_octothorpe__%', "$& '{'", ' spaced '])(
    'leaves the text %s as it was typed',
    (name) => expect(left(2, name)).toBe(`${name} has 2 mines`),
  );

  it('is English where there is no catalogue', () => {
    expect(translated('Klondike')).toBe('Klondike');
  });
});

describe('a fault', () => {
  it('has an English message, and a phrase that survives JSON', () => {
    const fault = about(
      phrase('row {row}', { row: 3 }),
      [],
      new BadInput(phrase('"{name}" is taken', { name: '\\x41' })),
    );
    expect(fault.message).toBe('row 3: "\\x41" is taken');
    const sent = JSON.parse(JSON.stringify(phraseOf(fault)));
    expect(sent.values.fault).toEqual({ code: '"{name}" is taken', values: { name: '\\x41' } });
    expect(worded(sent)).toBe(fault.message);
  });
});
