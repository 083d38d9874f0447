// XML as it passes. A tree of a whole track would take a hundred times its file's size in memory.
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { SaxesParser } from 'saxes';
import { about, BadInput } from '../../../../core/bad-input.ts';
import { phrase } from '../../../../core/language.ts';
import { cutOff, withoutLateProlog } from '../../../formats/common/xml.ts';

const DEEPEST = 64;

type OpenElement = {
  /** Without its prefix, which writers choose freely and do not always declare. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly parent: OpenElement | undefined;
  readonly line: number;
  /** Its own, if it holds no other element. */
  text: string | undefined;
};

/** A `BadInput` that either throws is given the element's line. */
export type Listener = { open(element: OpenElement): void; close(element: OpenElement, text: string): void };

export function streamXml(text: string, listener: Listener): void {
  const parser = new SaxesParser();
  let [current, depth]: [OpenElement | undefined, number] = [undefined, 0];
  let isWhole = false;
  function tell(element: OpenElement, call: () => void): void {
    try {
      call();
    } catch (error) {
      throw about(phrase('line {line}', { line: element.line }), [], error);
    }
  }
  function addText(more: string): void {
    if (current?.text !== undefined) current.text += more;
  }

  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > DEEPEST) throw new BadInput(phrase('its elements are nested too deeply'));
    if (current) current.text = undefined;
    const element = {
      name: name.slice(name.indexOf(':') + 1),
      attributes,
      parent: current,
      line: parser.line,
      text: '',
    };
    current = element;
    tell(element, () => listener.open(element));
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const element = current!;
    tell(element, () => listener.close(element, element.text ?? ''));
    current = element.parent;
    isWhole = --depth === 0;
  });
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^[\d:]+ /, '').replace(/\.$/, '');
    // Tables that were pasted into descriptions leave control characters.
    if (cause === 'disallowed character') return;
    throw new BadInput(
      phrase('line {line}: it is damaged ({cause})', {
        line: parser.line,
        cause: cause.slice(0, 80).replaceAll(/\p{C}/gu, ' '),
      }),
    );
  });
  parser.write(withAmpersands(withoutLateProlog(text)));
  if (!isWhole) throw cutOff(text);
  parser.close();
}

/** People type "Fish & Chips" into a name. */
function withAmpersands(text: string): string {
  return text.replaceAll(/<!\[CDATA\[[^]*?(?:\]\]>|$)|&(?!#?\w{1,32};)/g, (found) =>
    found === '&' ? '&amp;' : found,
  );
}

/** From the encoding that the file declares. One that can be read so is not UTF-16, whatever it says. */
export function inUtf8(bytes: Uint8Array): Uint8Array {
  const label = /^\s*<\?xml[^<>]*encoding\s*=\s*["']([\w-]+)/.exec(
    legacyHookDecode(bytes.subarray(0, 200)),
  )?.[1];
  const encoding = label && !/ascii/i.test(label) && normalizeEncoding(label);
  if (!encoding || /^utf|^replacement/.test(encoding)) return bytes;
  return new TextEncoder().encode(legacyHookDecode(bytes, encoding));
}
