import { Copy, Trash2, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { IconButton } from '../../../../../ui/widgets/button.tsx';
import type { Editor } from '../state/editor.ts';
import { freshName, type Item, type ListName } from '../state/edits.ts';
import './layout.css';

type PanelProps = { label: string; children: ComponentChildren };

/** Beside the stage, or under it on a narrow screen. */
export function Panel({ label, hidden, children }: PanelProps & { hidden?: boolean }): VNode {
  const panel = useRef<HTMLElement>(null);
  // The keyboard goes from a sheet to the form of what it chose there, and back.
  useLayoutEffect(() => {
    const from = document.activeElement;
    if (!(from instanceof HTMLElement && from.closest('.maker-sheet'))) return undefined;
    panel.current!.focus();
    return () => queueMicrotask(() => document.activeElement === document.body && from.focus());
  }, []);
  return (
    <section ref={panel} class="maker-panel maker-form" aria-label={label} tabIndex={-1} hidden={hidden}>
      {children}
    </section>
  );
}

/** A stage that scrolls, where there is no board to show. */
export function Sheet({ label, children }: PanelProps): VNode {
  return (
    <section class="maker-sheet maker-form" aria-label={label} tabIndex={-1}>
      {children}
    </section>
  );
}

type HeadProps<List extends ListName> = {
  editor: Editor;
  list: List;
  item: Item<List>;
  children: ComponentChildren;
};

/** The top of the form of one thing, which is chosen on a sheet. */
export function Head<List extends ListName>({ editor, list, item, children }: HeadProps<List>): VNode {
  return (
    <div class="maker-head">
      <div>{children}</div>
      <IconButton
        icon={Copy}
        label={t('Copy {name}', { name: item.name })}
        onClick={() => editor.add(list, { ...item, ...freshName(editor.table.peek()[list], item.name) })}
      />
      <IconButton
        icon={Trash2}
        label={t('Delete {name}', { name: item.name })}
        onClick={() => editor.remove(list, item)}
      />
      <IconButton icon={X} label={t('Close the form')} onClick={() => editor.choose(undefined)} />
    </div>
  );
}

export function Fault({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p class="fault user-text" role="alert">
      {text}
    </p>
  ) : null;
}
