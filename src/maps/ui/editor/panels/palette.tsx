// The tools, and the choices that belong to the one that is picked.
import { ClipboardPaste, Copy, Plus, Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { sameJson } from '../../../../core/json.ts';
import { translated, t } from '../../../../core/language.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Choice } from '../../../../ui/widgets/fields.tsx';
import { COVERS, FEATURES, SETTLEMENTS } from '../../../document/fields.ts';
import { labelOf } from '../../../document/words.ts';
import { type LegendEntry, legendOf } from '../../../drawing/legend.ts';
import type { Sample } from '../../../drawing/samples.ts';
import { PackedSheet } from '../../../drawing/packed-sheet.ts';
import { twinOf } from '../../../drawing/styles/theme.ts';
import { type Editor, LOOKING_TOOLS, type ToolName } from '../state/editor.ts';
import { ERASABLES, type Paint } from '../state/edits.ts';
import { TOOLS } from '../tools/index.ts';
import { GuidePanel } from './guide.tsx';
import { PartyPalette, SecretsPalette } from './secrets.tsx';
import { Pot, Sizes } from './pots.tsx';
import { RealmPalette } from './realms.tsx';
import { StyleButton } from './style.tsx';
import { SymbolPalette } from './symbols.tsx';
import { Swatch } from './swatch.tsx';
import { TerrainDialog } from './terrain.tsx';
import './palette.css';

type Props = { readonly editor: Editor };

export function ToolRail({ editor }: Props): VNode {
  const rail = useRef<HTMLDivElement>(null);
  useEffect(() => {
    rail.current
      ?.querySelector('[aria-pressed="true"]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [editor.tool.value]);
  return (
    <div ref={rail} class="map-tools" role="group" aria-label={t('Tools')}>
      {TOOLS.filter(({ name }) => !editor.readOnly.value || LOOKING_TOOLS.includes(name)).map(
        ({ name, label, short, key, icon: Icon }) => (
          <button
            key={name}
            class="button quiet icon"
            type="button"
            aria-label={label}
            title={`${label} (${key})`}
            aria-pressed={editor.tool.value === name}
            onClick={() => editor.take(name)}
          >
            <Icon size={22} />
            <span>{short ?? label}</span>
          </button>
        ),
      )}
    </div>
  );
}

const PALETTES: Readonly<Record<ToolName, (props: Props) => ComponentChildren>> = {
  look: Legend,
  brush: SizesAndInks,
  line: SizesAndInks,
  fill: Inks,
  erase: Erasing,
  hexside: Features,
  settlement: Settlements,
  realm: RealmPalette,
  symbol: SymbolPalette,
  select: Selecting,
  guide: GuidePanel,
  secrets: ({ editor }) => (
    <SecretsPalette editor={editor}>
      <Sizes editor={editor} />
    </SecretsPalette>
  ),
  party: PartyPalette,
  label: () => <p>{t('Press a hex, and type the name of a sea, a range or a realm.')}</p>,
  note: () => <p>{t('Press a hex, and write its note. The hex then shows a mark.')}</p>,
  pick: () => <p>{t('Press a hex to paint with what is there.')}</p>,
  ruler: () => <p>{t('Drag from one hex to another, or press one and then the other.')}</p>,
};

export function Palette({ editor }: Props): VNode {
  const tool = editor.tool.value;
  const Choices = PALETTES[tool];
  return (
    <div
      key={tool}
      class="map-palette"
      role="group"
      aria-label={tool === 'look' ? t('Legend') : t('Palette')}
      tabIndex={0}
    >
      {tool === 'look' && !editor.readOnly.value && <StyleButton editor={editor} />}
      <Choices editor={editor} />
    </div>
  );
}

function Legend({ editor }: Props): VNode[] {
  const sheet = editor.sheet.value;
  const [entries, setEntries] = useState<readonly LegendEntry[]>([]);
  // After the map has been painted, which is what an opening or a flip waits for.
  useEffect(() => setEntries(legendOf(new PackedSheet(sheet))), [sheet, editor.settled.value]);
  return entries.map(({ name, sample }, index) =>
    editor.readOnly.value ? (
      <span key={index} class="map-entry">
        <Swatch editor={editor} sample={sample} />
        {name}
      </span>
    ) : (
      <Pot key={index} {...{ editor, sample, name }} onPick={() => takeUp(editor, sample)} />
    ),
  );
}

/** The legend looks like a palette, so it works as one. */
function takeUp(editor: Editor, sample: Sample): void {
  if ('feature' in sample) {
    editor.feature.value = sample.feature;
    editor.take('hexside');
  } else if ('settlement' in sample) {
    editor.settlement.value = sample.settlement;
    editor.take('settlement');
  } else if ('realm' in sample) {
    editor.realm.value = sample.realm.name;
    editor.take('realm');
  } else if ('symbol' in sample || 'picture' in sample) {
    editor.chooseSymbol('symbol' in sample ? sample.symbol : sample.picture.id);
    editor.take('symbol');
  } else if ('mark' in sample) {
    editor.take(sample.mark === 'note' || sample.mark === 'party' ? sample.mark : 'secrets');
  } else {
    editor.ink.value = 'terrain' in sample ? { terrain: sample.terrain.id } : sample;
    editor.take('brush');
  }
}

function Inks({ editor }: Props): VNode {
  const [editing, setEditing] = useState(false);
  const { terrains } = editor.meta.value;
  const pot = (ink: Paint, sample: Sample, name: string): VNode => (
    <Pot
      key={JSON.stringify(ink)}
      {...{ editor, sample, name }}
      picked={sameJson(editor.ink.value, ink)}
      onPick={() => (editor.ink.value = ink)}
    />
  );
  return (
    <>
      {terrains.map((terrain) =>
        pot({ terrain: terrain.id }, { terrain, twin: twinOf(terrains, terrain) }, translated(terrain.name)),
      )}
      {COVERS.map((cover) => pot({ cover }, { cover }, labelOf(cover)))}
      <Button icon={Plus} look="quiet" onClick={() => setEditing(true)}>
        {t('Own terrain')}
      </Button>
      {editing && <TerrainDialog editor={editor} onClose={() => setEditing(false)} />}
    </>
  );
}

function SizesAndInks({ editor }: Props): VNode {
  return (
    <>
      <Inks editor={editor} />
      <Sizes editor={editor} />
    </>
  );
}

function Erasing({ editor }: Props): VNode {
  return (
    <>
      <Choice
        label={t('What to erase')}
        choices={(['all', 'cover', 'places', 'ways', 'rivers', 'marks', 'realms', 'borders'] as const).map(
          (what) => [what, ERASABLES[what].label],
        )}
        value={editor.erasing.value}
        onChange={(what) => (editor.erasing.value = what)}
      />
      <Sizes editor={editor} />
    </>
  );
}

function Features({ editor }: Props): VNode {
  return (
    <>
      {FEATURES.map((feature) => (
        <Pot
          key={feature}
          editor={editor}
          sample={{ feature }}
          name={labelOf(feature)}
          picked={editor.feature.value === feature}
          onPick={() => (editor.feature.value = feature)}
        />
      ))}
      <Choice
        label={t('A drag will')}
        choices={[
          ['draw', t('Draw', undefined, 'a line')],
          ['remove', t('Remove')],
        ]}
        value={editor.removing.value ? 'remove' : 'draw'}
        onChange={(how) => (editor.removing.value = how === 'remove')}
      />
    </>
  );
}

function Settlements({ editor }: Props): VNode[] {
  return SETTLEMENTS.map((settlement) => (
    <Pot
      key={settlement}
      editor={editor}
      sample={{ settlement }}
      name={labelOf(settlement)}
      picked={editor.settlement.value === settlement}
      onPick={() => (editor.settlement.value = settlement)}
    />
  ));
}

function Selecting({ editor }: Props): VNode {
  const nothing = editor.selection.value.length === 0;
  if (editor.pasting.value) {
    return (
      <>
        <p>{t('Press where it should go.')}</p>
        <Button onClick={() => editor.clear()}>{t('Cancel')}</Button>
      </>
    );
  }
  return (
    <>
      <Button icon={Copy} disabled={nothing} onClick={() => editor.copy()}>
        {t('Copy')}
      </Button>
      <Button
        icon={ClipboardPaste}
        disabled={!editor.clipboard.value || editor.readOnly.value}
        onClick={() => editor.beginPaste()}
      >
        {t('Paste')}
      </Button>
      <Button
        icon={Trash2}
        disabled={nothing || editor.readOnly.value}
        onClick={() => editor.eraseSelection()}
      >
        {t('Delete')}
      </Button>
    </>
  );
}
