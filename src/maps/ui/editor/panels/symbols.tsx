import { Images, Search } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { translated, t } from '../../../../core/language.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { TextField } from '../../../../ui/widgets/fields.tsx';
import type { OwnPicture } from '../../../document/own-pictures.ts';
import type { Sample } from '../../../drawing/samples.ts';
import { findSymbols, symbolCalled, symbolName } from '../../../drawing/symbols/search.ts';
import type { Editor } from '../state/editor.ts';
import { AddPictures, PicturesDialog } from './own-pictures.tsx';
import { Pot } from './pots.tsx';
import './symbols.css';

type Props = { readonly editor: Editor };

export function sampleOfSymbol(pictures: readonly OwnPicture[], id: string): Sample {
  const picture = pictures.find((each) => each.id === id);
  return picture ? { picture } : { symbol: id };
}

export function SymbolPalette({ editor }: Props): VNode {
  const [dialog, setDialog] = useState<'all' | 'own'>();
  const { pictures } = editor.meta.value;
  const close = (): void => setDialog(undefined);
  return (
    <>
      <Button icon={Search} onClick={() => setDialog('all')}>
        {t('All symbols')}
      </Button>
      {editor.symbolsAtHand.value
        .filter((id) => symbolCalled(pictures, id) === id)
        .map((id) => (
          <Pot
            key={id}
            editor={editor}
            sample={sampleOfSymbol(pictures, id)}
            name={translated(symbolName(pictures, id))}
            picked={editor.symbol.value === id}
            onPick={() => editor.chooseSymbol(id)}
          />
        ))}
      <Button icon={Images} look="quiet" onClick={() => setDialog('own')}>
        {t('Own pictures')}
      </Button>
      {dialog === 'all' && (
        <SymbolPicker editor={editor} onPick={(id) => editor.chooseSymbol(id)} onClose={close} />
      )}
      {dialog === 'own' && <PicturesDialog editor={editor} onClose={close} />}
    </>
  );
}

type PickerProps = Props & { readonly onPick: (id: string) => void; readonly onClose: () => void };

export function SymbolPicker({ editor, onPick, onClose }: PickerProps): VNode {
  const [typed, setTyped] = useState('');
  const form = useRef<HTMLFormElement>(null);
  // On a phone the keyboard would cover the symbols.
  useLayoutEffect(() => {
    if (matchMedia('(pointer: fine)').matches) form.current?.querySelector('input')?.focus();
  }, []);
  const { pictures } = editor.meta.value;
  const found = findSymbols(pictures, typed);
  const groupOf = ({ group }: (typeof found)[number]): string =>
    typed.trim() === '' ? translated(group) : '';

  function pick(id: string | undefined): void {
    if (id === undefined) return;
    onClose();
    onPick(id);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (typed.trim() !== '') pick(found[0]?.id);
  }

  return (
    <Dialog title={t('Symbols')} wide onClose={onClose}>
      <div class="map-stack map-symbol-picker" onKeyDown={moveFocus}>
        <form class="map-row" ref={form} onSubmit={submit}>
          <TextField
            label={t('Find a symbol')}
            placeholder={t('Such as harbour')}
            value={typed}
            onInput={setTyped}
          />
          <AddPictures editor={editor} onAdded={(ids) => (ids.length === 1 ? pick(ids[0]) : setTyped(''))} />
        </form>
        {[...new Set(found.map(groupOf))].map((group) => (
          <div key={group} role="group" aria-label={group || t('Found')}>
            {group && <h3>{group}</h3>}
            <div class="map-symbols">
              {found
                .filter((symbol) => groupOf(symbol) === group)
                .map(({ id, name }) => (
                  <Pot
                    key={id}
                    editor={editor}
                    sample={sampleOfSymbol(pictures, id)}
                    name={translated(name)}
                    onPick={() => pick(id)}
                  />
                ))}
            </div>
          </div>
        ))}
        <small role="status">
          {found.length === 0 && t('No symbol has that name. You can add a picture of your own.')}
        </small>
      </div>
    </Dialog>
  );
}

/** The arrows move among the symbols as they lie, and down from the search box. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const pots = [...event.currentTarget.querySelectorAll<HTMLElement>('.map-entry')];
  const at = pots.findIndex((pot) => pot === event.target);
  const here = pots[at]?.getBoundingClientRect();
  const forwards = event.currentTarget.matches(':dir(rtl)') ? -1 : 1;
  const nearest = (way: 1 | -1): HTMLElement | undefined => {
    const gap = (pot: HTMLElement): number => {
      const { x, y } = pot.getBoundingClientRect();
      return (y - here!.y) * way > 1 ? 1000 * Math.abs(y - here!.y) + Math.abs(x - here!.x) : Infinity;
    };
    return pots.filter((pot) => gap(pot) < Infinity).toSorted((a, b) => gap(a) - gap(b))[0];
  };
  const moves: Readonly<Record<string, () => HTMLElement | undefined>> = here
    ? {
        ArrowLeft: () => pots[at - forwards],
        ArrowRight: () => pots[at + forwards],
        ArrowUp: () => nearest(-1),
        ArrowDown: () => nearest(1),
      }
    : { ArrowDown: () => pots[0] };
  const next = moves[event.key]?.();
  if (!next) return;
  event.preventDefault();
  next.focus();
}
