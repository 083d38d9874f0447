import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { translated, t } from '../../../../../core/language.ts';
import { groundOf } from '../../../../../maps/counters/draw-face.ts';
import { inkOn, LIGHT } from '../../../../../maps/counters/inks.ts';
import {
  type CounterFace,
  FACE_LIMITS,
  type FaceSymbol,
  MAP_SYMBOL,
  UNIT_SIZES,
  type UnitSize,
} from '../../../../../maps/counters/portable/face.ts';
import { SYMBOL_CHOICES } from '../../../../../maps/counters/symbol-list.ts';
import { isUnitSymbol } from '../../../../../maps/counters/unit-symbols.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { Select, Switch } from '../../../../../ui/widgets/fields.tsx';
import { plain } from '../reading/values.ts';
import type { Editor } from '../state/editor.ts';
import { type Patch, patched } from '../state/edits.ts';
import { Colour, More, Row, Words } from './fields.tsx';
import { PictureButton } from './picture-button.tsx';
import { FacePicture, Search, Tile } from './tiles.tsx';

const SIZE_NAMES: Readonly<Record<UnitSize, string>> = {
  squad: t('Squad'),
  section: t('Section'),
  platoon: t('Platoon'),
  company: t('Company'),
  battalion: t('Battalion'),
  regiment: t('Regiment'),
  brigade: t('Brigade'),
  division: t('Division'),
  corps: t('Corps'),
  army: t('Army'),
  'army-group': t('Army group'),
};

type Props = {
  readonly editor: Editor;
  readonly face: CounterFace;
  /** `run` is the same while one field is typed in. */
  readonly onChange: (face: CounterFace, run: string | undefined) => void;
};

export function FaceForm({ editor, face, onChange }: Props): VNode {
  const [choosing, setChoosing] = useState(false);
  const set = (patch: Patch<CounterFace>): void => onChange(patched(face, patch), undefined);
  const words = (field: 'name' | 'figures' | 'left' | 'right' | 'text', label: string, hint = ''): VNode => (
    <Words
      label={label}
      hint={hint}
      value={face[field]}
      most={FACE_LIMITS[field === 'left' || field === 'right' ? 'corner' : field]}
      rows={field === 'text' ? 3 : 0}
      onChange={(text) => onChange(patched(face, { [field]: text }), field)}
    />
  );
  const colour = (field: 'colour' | 'ink' | 'symbolColour', label: string, usual: string): VNode => (
    <Colour
      label={label}
      value={face[field] ?? usual}
      onChange={(chosen) => set({ [field]: chosen })}
      onClear={face[field] && field !== 'colour' ? () => set({ [field]: undefined }) : undefined}
    />
  );
  const isCard = face.shape === 'card';
  const symbol = SYMBOL_CHOICES.find((choice) => choice.symbol === face.symbol);
  return (
    <>
      <Row>
        <Button onClick={() => setChoosing(true)}>
          {symbol ? t('Symbol: {name}', { name: translated(symbol.name) }) : t('Symbol: none')}
        </Button>
        {isUnitSymbol(face.symbol) && (
          <Select
            label={t('Size of unit')}
            choices={[['', t('None')], ...UNIT_SIZES.map((size) => [size, SIZE_NAMES[size]] as const)]}
            value={face.unitSize ?? ''}
            onChange={(size) => set({ unitSize: size || undefined })}
          />
        )}
      </Row>
      <Row>
        {words('name', isCard ? t('Title') : t('Words on top'))}
        {words('figures', t('Figures'), isCard ? '' : '4-3-6')}
      </Row>
      {isCard && words('text', t('Text'))}
      <Row>
        {colour('colour', t('Colour'), groundOf(face))}
        {colour('ink', t('Letters'), inkOn(groundOf(face)))}
        {symbol && !symbol.symbol.startsWith(MAP_SYMBOL) && colour('symbolColour', t('Symbol'), LIGHT)}
      </Row>
      <Row>
        <PictureButton
          editor={editor}
          onAdded={({ id }) =>
            // A picture is most often the whole face, so what was drawn makes way for it.
            set({
              picture: id,
              ...(!face.picture && {
                symbol: undefined,
                figures: undefined,
                text: undefined,
                reduced: undefined,
              }),
            })
          }
        >
          {face.picture ? t('Another picture') : t('Use a picture')}
        </PictureButton>
        {face.picture && (
          <IconButton icon={X} label={t('Remove the picture')} onClick={() => set({ picture: undefined })} />
        )}
      </Row>
      <More title={t('More on this face')}>
        <Row>
          {words('left', t('On the left'))}
          {words('right', t('On the right'))}
        </Row>
        {!isCard && words('text', t('Text'))}
        {!isCard && (
          <Switch
            label={t('Band of a reduced unit')}
            on={face.reduced === true}
            onChange={(on) => set({ reduced: on || undefined })}
          />
        )}
      </More>
      {choosing && (
        <SymbolDialog
          editor={editor}
          face={face}
          onChoose={(chosen) => (set({ symbol: chosen }), setChoosing(false))}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}

type SymbolProps = Pick<Props, 'editor' | 'face'> & {
  onChoose: (symbol: FaceSymbol | undefined) => void;
  onClose: () => void;
};

function SymbolDialog({ editor, face, onChoose, onClose }: SymbolProps): VNode {
  const [wanted, setWanted] = useState('');
  const found = SYMBOL_CHOICES.filter(({ name, group, words }) =>
    [name, translated(name), group, ...words].some((word) => plain(word).includes(wanted)),
  );
  return (
    <Dialog title={t('Symbol')} wide onClose={onClose}>
      <Row>
        <Search label={t('Find a symbol')} onInput={setWanted} />
        <Button onClick={() => onChoose(undefined)}>{t('No symbol')}</Button>
      </Row>
      {[...new Set(found.map(({ group }) => group))].map((group) => (
        <section key={group} class="maker-group" aria-label={group}>
          <h3>{group}</h3>
          <div class="maker-tiles maker-symbols">
            {found
              .filter((choice) => choice.group === group)
              .map(({ symbol, name }) => (
                <Tile
                  key={symbol}
                  name={translated(name)}
                  on={symbol === face.symbol}
                  onClick={() => onChoose(symbol)}
                >
                  <FacePicture editor={editor} face={{ symbol, colour: groundOf(face) }} size={56} />
                </Tile>
              ))}
          </div>
        </section>
      ))}
      {found.length === 0 && <p>{t('No symbol goes by that name.')}</p>}
    </Dialog>
  );
}
