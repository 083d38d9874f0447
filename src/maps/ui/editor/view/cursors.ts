// Where the others are pointing. They are elements, so that moving one redraws nothing.
import { hashWords } from '../../../../core/digest.ts';
import { translated, t } from '../../../../core/language.ts';
import type { Rect } from '../../../../kits/hex/index.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Framing } from '../../../../ui/viewport/camera.ts';
import type { Editor } from '../state/editor.ts';

/** White text can be read on each. */
const COLOURS = ['#1b5fc1', '#b3201b', '#0a7d3c', '#7b35b8', '#a35200', '#00707d', '#c2187a', '#4a5568'];

/** A name keeps its colour from day to day, unless someone who came earlier has it. */
export function coloursOf(names: readonly string[]): string[] {
  const colours: string[] = [];
  for (const name of names) {
    const start = hashWords(name)[0] % COLOURS.length;
    const free = [...COLOURS.slice(start), ...COLOURS].find((colour) => !colours.includes(colour));
    colours.push(free ?? COLOURS[start]!);
  }
  return colours;
}

/** Returns what places them for a frame. */
export function addCursors(host: HTMLElement, editor: Editor): (framing: Framing, paper: Rect) => void {
  const layer = addElement(host, 'div', { class: 'map-cursors', 'aria-hidden': 'true' });
  const cursors = new Map<string, HTMLElement>();
  let framed: Framing | undefined;
  return (framing, paper) => {
    const company = editor.company.peek();
    const pointing = company.filter(({ at }) => at);
    for (const [id, cursor] of cursors) {
      if (pointing.some((collaborator) => collaborator.id === id)) continue;
      cursor.remove();
      cursors.delete(id);
    }
    if (pointing.length === 0) return;
    // A cursor glides from one report to the next, but must keep up with the map when that moves.
    layer.classList.toggle('gliding', framed === framing);
    framed = framing;
    const colours = coloursOf(company.map(({ name }) => name));
    for (const [index, { id, name, at, variant }] of company.entries()) {
      if (!at) continue;
      const cursor = cursors.get(id) ?? addElement(layer, 'span', {});
      cursors.set(id, cursor);
      const elsewhere = editor.map.variants.find(
        (each) => each.id === variant && variant !== editor.variant.peek(),
      );
      const label = elsewhere
        ? t('{name}, in {variant}', { name, variant: translated(elsewhere.name) })
        : name;
      if (cursor.textContent !== label) cursor.textContent = label;
      const [x, y] = [
        framing.x + (at.x - paper.x) * framing.scale,
        framing.y + (at.y - paper.y) * framing.scale,
      ];
      Object.assign(cursor.style, { translate: `${x}px ${y}px`, backgroundColor: colours[index] });
    }
  };
}
