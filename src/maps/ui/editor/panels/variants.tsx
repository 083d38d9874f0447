import { ArrowDown, ArrowUp, Copy, Layers, Plus, Trash2, Undo2, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { translated, t, worded } from '../../../../core/language.ts';
import { trimmedName } from '../../../../core/words.ts';
import { rich } from '../../../../ui/rich.tsx';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Select } from '../../../../ui/widgets/fields.tsx';
import { sentence } from '../../../../ui/words.ts';
import { variantName } from '../../../copies/words.ts';
import {
  addVariant,
  deleteVariant,
  moveVariant,
  renameVariant,
  restoreVariant,
  whyNoMoreVariants,
} from '../../../document/variants.ts';
import type { Editor } from '../state/editor.ts';
import './variants.css';

type Props = { readonly editor: Editor };

export function VariantStrip({ editor, children }: Props & { children: ComponentChildren }): VNode {
  const [managing, setManaging] = useState(false);
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    strip.current
      ?.querySelector('[aria-pressed="true"]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [editor.variant.value, editor.variants.value]);
  return (
    <div class="map-variants">
      <div class="map-pill" role="group" aria-label={t('Variants')}>
        <IconButton
          icon={Layers}
          label={editor.readOnly.value ? t('Compare variants') : t('Add, order and compare variants')}
          onClick={() => setManaging(true)}
        />
        <div class="map-strip" ref={strip}>
          {editor.variants.value.map(({ id, name }) => (
            <button
              key={id}
              class="button quiet"
              type="button"
              title={translated(name)}
              aria-pressed={editor.variant.value === id}
              onClick={() => editor.show(id)}
            >
              <span>{translated(name)}</span>
            </button>
          ))}
        </div>
      </div>
      <Comparison editor={editor} />
      {children}
      {managing && <VariantsDialog editor={editor} onClose={() => setManaging(false)} />}
    </div>
  );
}

function Comparison({ editor }: Props): VNode | null {
  const [other, found] = [editor.other.value, editor.differences.value];
  if (!other || !found) return null;
  const variant = <span>{translated(other.name)}</span>;
  const there = found.sides.filter(({ only }) => only === other.id).length;
  return (
    <div class="map-pill map-comparison" role="status">
      <ul>
        <li class="hexes">
          {rich('Different in {variant}: {count, plural, one {# hex} other {# hexes}}', {
            variant,
            count: found.hexes.length,
          })}
        </li>
        <li class="here">{t('Lines only here: {count, number}', { count: found.sides.length - there })}</li>
        <li class="there">{rich('Only in {variant}: {count, number}', { variant, count: there })}</li>
      </ul>
      <IconButton
        icon={X}
        label={t('Stop comparing')}
        onClick={() => (editor.compareWith.value = undefined)}
      />
    </div>
  );
}

function VariantsDialog({ editor, onClose }: Props & { onClose: () => void }): VNode {
  const { map, history } = editor;
  const variants = editor.variants.value.map(({ id, name }) => ({ id, name: translated(name) }));
  const others = variants.filter(({ id }) => id !== editor.variant.value);
  const whyNoMore = whyNoMoreVariants(map);

  /** Commands find a variant by its name, so no two share one. */
  function unused(wanted: string, by?: string): string {
    let name = wanted;
    for (let nth = 2; variants.some((each) => each.name === name && each.id !== by); nth++)
      name = `${wanted} ${nth}`;
    return name;
  }

  function add(name: string, from?: string): void {
    const { id, patch } = addVariant(map, unused(name), from);
    history.commit(patch);
    editor.show(id);
  }

  function rename(id: string, input: HTMLInputElement): void {
    input.value = unused(trimmedName(input.value) || variants.find((each) => each.id === id)!.name, id);
    history.commit(renameVariant(id, input.value));
  }

  return (
    <Dialog title={t('Variants')} onClose={onClose}>
      <p class="soft">
        {t(
          'All share the terrain and the rivers. Each has its own forests, settlements, labels, roads, realms and symbols.',
        )}
      </p>
      <ul class="map-stack map-variant-list" hidden={editor.readOnly.value}>
        {variants.map(({ id, name }, index) => (
          <li key={id} class="map-row">
            <div class="field">
              <input
                aria-label={t('Name of variant {index}', { index: index + 1 })}
                value={name}
                onChange={({ currentTarget }) => rename(id, currentTarget)}
              />
            </div>
            <IconButton
              icon={ArrowUp}
              label={t('Move {name} up', { name })}
              disabled={index === 0}
              onClick={() => history.commit(moveVariant(map, id, index - 1))}
            />
            <IconButton
              icon={ArrowDown}
              label={t('Move {name} down', { name })}
              disabled={index === variants.length - 1}
              onClick={() => history.commit(moveVariant(map, id, index + 1))}
            />
            <IconButton
              icon={Copy}
              label={t('Copy {name}', { name })}
              disabled={whyNoMore !== undefined}
              onClick={() => add(t('{name} copy', { name }), id)}
            />
            <IconButton
              icon={Trash2}
              label={t('Delete {name}', { name })}
              disabled={variants.length === 1}
              onClick={() => history.commit(deleteVariant(id))}
            />
          </li>
        ))}
      </ul>
      {whyNoMore && <p class="soft">{sentence(worded(whyNoMore))}</p>}
      <div class="buttons" hidden={editor.readOnly.value}>
        <Button icon={Plus} disabled={whyNoMore !== undefined} onClick={() => add(t('New variant'))}>
          {t('Add a variant')}
        </Button>
        {map.deletedVariants.map(({ id, name }) => (
          <Button
            key={id}
            icon={Undo2}
            look="quiet"
            onClick={() => history.commit([...renameVariant(id, unused(name)), ...restoreVariant(id)])}
          >
            {t('Restore {name}', { name: translated(name) })}
          </Button>
        ))}
      </div>
      {others.length > 0 && (
        <Select
          label={t('Compare {variant} with', { variant: variantName(map, editor.variant.value) })}
          choices={[['', t('Nothing')], ...others.map(({ id, name }) => [id, name] as const)]}
          value={editor.other.value?.id ?? ''}
          onChange={(id) => (editor.compareWith.value = id)}
        />
      )}
    </Dialog>
  );
}
