import { cloneElement, type ComponentChild, Fragment, isValidElement, type VNode } from 'preact';
import { t } from '../core/language.ts';

/** A private-use character, round a value's name, keeps its place while the message is worded. */
const PIECE = /\uE000(\w+)\uE000|<(\w+)>([^]*?)<\/\2>/;

/**
 * Words a message that has markup, such as `Press <key>R</key>, {name}.`, where `key` is an element to put the words in.
 * A value may be an element too. Text values are never read as tags, and so cannot be selected on.
 */
export function rich(message: string, values: Readonly<Record<string, ComponentChild>>): VNode {
  const standIns = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : `\uE000${name}\uE000`,
  ]);
  function nodesOf(text: string): ComponentChild[] {
    const found = PIECE.exec(text);
    if (!found) return [text];
    const [whole, name, tag, inside] = found;
    const value = values[name ?? tag!];
    const node = tag && isValidElement(value) ? cloneElement(value, {}, nodesOf(inside!)) : value;
    return [text.slice(0, found.index), node, ...nodesOf(text.slice(found.index + whole.length))];
  }
  return <Fragment>{nodesOf(t(message, Object.fromEntries(standIns)))}</Fragment>;
}
