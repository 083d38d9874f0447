// A module's build file, whose elements are named after Java classes.
import { XmlElement } from '@rgrove/parse-xml';
import { isVisible } from '../../../../core/words.ts';
import { childrenOf } from '../../../../maps/formats/common/xml.ts';
import { LIMITS } from '../../rules/table.ts';

/** Without its package: a module's own subclass of a map often keeps the name. */
export function classOf({ name }: XmlElement): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

export function partsOf(parent: XmlElement | undefined, ...classes: string[]): XmlElement[] {
  // Folders only tidy VASSAL's editor.
  return childrenOf(parent).flatMap((child) =>
    classOf(child).endsWith('Folder')
      ? partsOf(child, ...classes)
      : classes.includes(classOf(child))
        ? [child]
        : [],
  );
}

/** In the order of the file. */
export function everyElement(root: XmlElement): XmlElement[] {
  const [all, waiting]: [XmlElement[], XmlElement[]] = [[], [root]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    all.push(next);
    for (const child of childrenOf(next).toReversed()) waiting.push(child);
  }
  return all;
}

/** The nearest first. */
export function* ancestorsOf({ parent }: XmlElement): Generator<XmlElement> {
  for (let above = parent; above instanceof XmlElement; above = above.parent) yield above;
}

/** The first of these that shows anything, cut to fit. VASSAL lets a name be HTML. */
export function nameFrom(...names: (string | undefined)[]): string {
  const plain = names.map((name = '') =>
    name
      .slice(0, 1000)
      .replaceAll(/<\/?\w[^<>]*>|\s+/g, ' ')
      .trim(),
  );
  return cutTo(plain.find(isVisible) ?? '', LIMITS.name);
}

export function cutTo(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/** From `red,green,blue`. */
export function colourIn(text: string | undefined): string | undefined {
  const parts = /^(\d+),(\d+),(\d+)/.exec(text ?? '')?.slice(1);
  return (
    parts && `#${parts.map((part) => Math.min(255, Number(part)).toString(16).padStart(2, '0')).join('')}`
  );
}
