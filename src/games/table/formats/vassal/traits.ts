// How VASSAL writes a piece: a chain of traits, from the one that is drawn last down to the basic piece.

export type Trait = {
  readonly name: string;
  /** What follows the name, not yet parted into fields: most traits are never looked into. */
  readonly type: string;
  readonly state: string;
};

/** A backslash takes the meaning from the delimiter after it, and a field that ends in one is in quotes. */
export function fieldsOf(text: string, delimiter: string): string[] {
  const fields: string[] = [];
  let field = '';
  const parts = text.split(delimiter);
  for (const [at, part] of parts.entries()) {
    if (part.endsWith('\\') && at < parts.length - 1) field += part.slice(0, -1) + delimiter;
    else {
      field += part;
      fields.push(
        field.length > 1 && field.startsWith("'") && field.endsWith("'") ? field.slice(1, -1) : field,
      );
      field = '';
    }
  }
  return fields;
}

/** From the command that adds a piece, a stack or a deck: `+/ID/TYPE/STATE`. Undefined for any other text. */
export function addedBy(command: string): { readonly id: string; readonly traits: Trait[] } | undefined {
  if (!command.startsWith('+/')) return undefined;
  const [, id = '', type = '', state = ''] = fieldsOf(command, '/');
  const states = linksOf(state);
  const traits = linksOf(type).map((link, at) => {
    const end = link.includes(';') ? link.indexOf(';') : link.length;
    return { name: link.slice(0, end), type: link.slice(end + 1), state: states[at] ?? '' };
  });
  return { id, traits };
}

/**
 * Each link is two fields: its own text, and the rest of the chain. So the tab after the link at depth `n` has `n`
 * backslashes, and one within a link has more. Counting them takes one pass, where unwrapping takes one for each link.
 */
function linksOf(chain: string): string[] {
  const links: string[] = [];
  let link = '';
  for (const part of chain.split('\t')) {
    const slashes = part.length - withoutEscapes(part).length;
    if (slashes > links.length) link += `${part.slice(0, -links.length - 1)}\t`;
    else {
      links.push(link + part.slice(0, part.length - slashes));
      link = '';
    }
  }
  return link ? [...links, link.slice(0, -1)] : links;
}

export function withoutEscapes(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\\') end--;
  return text.slice(0, end);
}

/** The fallback stands for what is absent, or is no number. */
export function numberIn(text: string | undefined, fallback = 0): number {
  return text?.trim() && Math.abs(Number(text)) < 1e7 ? Number(text) : fallback;
}
