import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { TextField } from '../../../../ui/widgets/fields.tsx';
import { variantName } from '../../../copies/words.ts';
import type { Editor } from '../state/editor.ts';
import { type Found, search } from '../state/search.ts';
import { hexWords } from '../state/words.ts';
import './find.css';

const MOST_SHOWN = 8;

export function FindDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): VNode {
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState('');
  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), []);
  const shown = editor.variant.value;
  const found = search(editor.map, shown, typed);

  function go({ hex, variant }: Found): void {
    onClose();
    editor.show(variant);
    editor.goTo(hex);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (found[0]) go(found[0]);
  }

  return (
    <Dialog title={t('Find')} onClose={onClose}>
      <form ref={form} onSubmit={submit}>
        <TextField label={t('A name, or a hex’s number')} value={typed} onInput={setTyped} />
      </form>
      <div class="map-stack map-found">
        {found.slice(0, MOST_SHOWN).map((each) => (
          <Button key={`${each.hex.x},${each.hex.y}`} look="quiet" onClick={() => go(each)}>
            {hexWords(editor.map.sheet(each.variant), each.hex)}
            {each.variant !== shown && (
              <small>{t('in {variant}', { variant: variantName(editor.map, each.variant) })}</small>
            )}
          </Button>
        ))}
        <small role="status">
          {typed.trim() !== '' && found.length === 0 && t('Nothing on this map has that name or number.')}
          {found.length > MOST_SHOWN && t('And {count} more.', { count: found.length - MOST_SHOWN })}
        </small>
      </div>
    </Dialog>
  );
}
