// The referee's tools. What is revealed cannot be unseen, so a stroke only shows its reach until it is let go.
import { t } from '../../../../core/language.ts';
import { disc, type Hex, hexAt, hexKey, line, type Point, sameHex } from '../../../../kits/hex/index.ts';
import { BASE } from '../../../document/fields.ts';
import { hideHexes, inSight, keepSecret, moveParty } from '../../../document/edits/secrets.ts';
import { isSecret } from '../../../document/secrets.ts';
import type { Editor } from '../state/editor.ts';
import { THINGS } from '../state/secrets.ts';
import { hexWords } from '../state/words.ts';
import type { Stroke } from './tool.ts';

export function veil(editor: Editor, at: Point): Stroke {
  const veiling = editor.secrets.veiling.peek();
  if (veiling === 'things') return { finish: () => toggleThings(editor, hexAt(editor.map.meta.layout, at)) };
  return trail(editor, at, editor.radius.peek(), (way) => {
    const patch = hideHexes(editor.map, inSight(editor.map, way, editor.radius.peek()), veiling === 'hide');
    editor.history.extend(patch);
    const count = patch.length;
    editor.notifier.announce(
      veiling === 'hide'
        ? t('{count, plural, one {# hex} other {# hexes}} hidden', { count })
        : t('{count, plural, one {# hex} other {# hexes}} revealed', { count }),
    );
  });
}

/** A press puts the party down, and a drag walks it. */
export function party(editor: Editor, at: Point): Stroke {
  const sight = editor.map.layer(BASE).party?.sight ?? editor.secrets.sight.peek();
  return trail(editor, at, sight, (way) => {
    const onMap = way.filter((hex) => editor.has(hex));
    if (onMap.length === 0) return;
    editor.history.extend(moveParty(editor.map, onMap, sight));
    editor.notifier.announce(hexWords(editor.map.sheet(editor.variant.peek()), onMap.at(-1)!));
  });
}

/** Outlines all within `radius` of the pointer's way, and hands the way over at the end. */
function trail(editor: Editor, at: Point, radius: number, take: (way: readonly Hex[]) => void): Stroke {
  const { layout } = editor.map.meta;
  const way: Hex[] = [];
  const reached = new Map<number, Hex>();
  function reach(to: Point): void {
    const [from, next] = [way.at(-1), hexAt(layout, to)];
    if (from && sameHex(from, next)) return;
    for (const step of from ? line(layout, from, next).slice(1) : [next]) {
      way.push(step);
      for (const hex of disc(layout, step, radius)) if (editor.has(hex)) reached.set(hexKey(hex), hex);
    }
    editor.outline.value = [...reached.values()];
  }
  reach(at);
  return { reach, finish: () => take(way), end: () => (editor.outline.value = []) };
}

/** All that stands in the hex becomes secret, unless it all is already. */
function toggleThings(editor: Editor, hex: Hex): void {
  const fields = editor.sheet.peek().hex(hex);
  const things = THINGS.filter((field) => fields[field] !== undefined);
  if (things.length === 0)
    return editor.notifier.notify(t('That hex has no settlement, label, symbol or note.'));
  const secret = things.some((field) => !isSecret(fields, field));
  editor.history.extend(
    things.flatMap((field) => keepSecret(editor.map, editor.variant.peek(), hex, field, secret)),
  );
  editor.notifier.announce(hexWords(editor.sheet.peek(), hex));
}
