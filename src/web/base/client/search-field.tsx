import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../core/language.ts';

export const LONGEST_SEARCH = 100;
const LULL_MS = 200;

type Props = { readonly hint: string; readonly first?: string; readonly onSearch: (text: string) => void };

/** It waits for a lull in the typing, since each search is a request. */
export function SearchField({ hint, first = '', onSearch }: Props): VNode {
  const [text, setText] = useState(first);
  const timer = useRef<number>(undefined);
  useLayoutEffect(() => () => clearTimeout(timer.current), []);
  return (
    <label class="field">
      {t('Search')}
      <input
        type="search"
        placeholder={hint}
        maxLength={LONGEST_SEARCH}
        value={text}
        onInput={({ currentTarget: { value } }) => {
          setText(value);
          clearTimeout(timer.current);
          timer.current = window.setTimeout(() => onSearch(value), LULL_MS);
        }}
      />
    </label>
  );
}
