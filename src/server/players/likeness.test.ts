import { expect, test } from 'vitest';
import { claimsToBeHost, likenessOf, spellingOf } from './likeness.ts';

const areAlike = (a, b) => likenessOf(a) === likenessOf(b) || spellingOf(a) === spellingOf(b);

test.each([
  ['case', 'Referee', 'rEFEREE'],
  ['case, where the shapes differ', 'Вера', 'вера'],
  ['case, where the lengths differ', 'Straße', 'STRASSE'],
  ['Cyrillic letters', 'Referee', 'R\u0435f\u0435r\u0435\u0435'],
  ['Greek capitals', 'Anna', '\u0391\u039D\u039D\u0391'],
  ['a Cherokee letter', 'Referee', '\u13A1eferee'],
  ['wide and mathematical letters', 'Referee', 'Ｒ𝐞feree'],
  ['a small L for a capital i', 'Ian', 'lan'],
  ['digits for letters', 'Oli', '01i'],
  ['r and n for m', 'Tom', 'Torn'],
  ['joiners and marks of direction', 'Referee', 'Ref\u200Der\u200Fee\u00AD'],
  ['blanks that are not spaces', 'Referee', 'Referee\u3164\u2800'],
  ['spaces and full stops', 'Ms Smith', 'Ms.Smith.'],
  ['accents', 'Referee', 'Refe\u0323rée'],
  ['the sign of the number', 'Referee #2', 'Referee ♯２'],
])('names that differ by %s are alike', (_, a, b) => expect(areAlike(a, b)).toBe(true));

test.each([
  ['Ann', 'Anna'],
  ['Referee', 'Referee #2'],
  ['Player 1', 'Player 2'],
  ['कमल', 'कमला'],
  ['ハナ', 'バナ'],
  ['😀', '😎'],
])('%s and %s are not alike', (a, b) => expect(areAlike(a, b)).toBe(false));

test('a name claims to be the host only by that whole word', () => {
  const names = ['Host', 'the H\u043Est', 'Ann (host)', 'H o s t', 'Ghost', 'Hostetler'];
  expect(names.map(claimsToBeHost)).toEqual([true, true, true, true, false, false]);
  const abroad = ['Der Gastgeber', 'ANFITRION', 'L’hôte', '李（主持人）', 'المضيف', 'Gast', 'Hôtel'];
  expect(abroad.filter((name) => !claimsToBeHost(name))).toEqual(['Gast', 'Hôtel']);
});
