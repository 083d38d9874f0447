import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';

/** The root element. Each element knows where in the text it starts. */
export function parseElement(text: string): XmlElement {
  try {
    return parseXml(withoutLateProlog(text), { includeOffsets: true }).root!;
  } catch (error) {
    if (error instanceof RangeError) throw new BadInput(phrase('its elements are nested too deeply'));
    if (!(error instanceof XmlError)) throw error;
    if (!text.includes('>', error.pos)) throw cutOff(text);
    const cause = error.message.split(' (line', 1)[0]!.slice(0, 80);
    throw new BadInput(
      phrase('line {line}: it is damaged at column {column} ({cause})', {
        line: error.line,
        column: error.column,
        cause,
      }),
    );
  }
}

/** XML allows nothing before its declaration, but an editor may leave a blank line there. */
export function withoutLateProlog(text: string): string {
  return text.replace(/^\s+<\?xml[^<>]*>/, (prolog) => prolog.replaceAll(/\S/g, ' '));
}

export function cutOff(text: string): BadInput {
  return new BadInput(
    phrase('line {line}: it is cut off before the end', { line: lineAt(text, text.trimEnd().length) }),
  );
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

export function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = element?.children.filter((child) => child instanceof XmlElement) ?? [];
  return name === undefined ? elements : elements.filter((child) => child.name === name);
}
