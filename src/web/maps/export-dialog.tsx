import { signal } from '@preact/signals';
import { Download, Shrink } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../core/bad-input.ts';
import { counted } from '../../core/words.ts';
import { writeEvenIfOutgrown } from '../../maps/document/outgrown.ts';
import type { Sheet } from '../../maps/document/sheet.ts';
import { oneSheetMm, planPdf, sheetCount } from '../../maps/pictures/pdf/sheets.ts';
import type { Paper, PictureOptions } from '../../maps/pictures/picture.ts';
import { planPng } from '../../maps/pictures/png.ts';
import type { Editor } from '../../maps/ui/editor/editor.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Select, Switch, TextField } from '../../ui/widgets/fields.tsx';
import { sentence } from '../../ui/words.ts';
import { download, fileStem } from '../sharing/download.ts';
import { longWork, notify, notifyFault } from '../shell/notify.ts';
import type { Site } from '../site.ts';
import { runMapJob } from './backstage.ts';
import { downloadHexmap } from './download.ts';
import type { Format } from './jobs.ts';

type Kind = Format | 'hexmap';

const KINDS: readonly (readonly [Kind, name: string, about: string])[] = [
  ['pdf', 'PDF, to print', 'Print it at 100%, not “fit to page”.'],
  ['png', 'PNG picture', ''],
  ['svg', 'SVG drawing', 'Names stay text.'],
  [
    'hexmap',
    'The whole map (.hexmap)',
    'Every variant, the guide image and the history of edits. Pastimery opens it again.',
  ],
  ['tmx', 'Tiled (TMX)', 'One file, with its tiles in it.'],
  ['tmj', 'Tiled (TMJ)', 'Two files. Keep them in one folder.'],
  ['json', 'JSON', 'Every field of every hex.'],
  ['csv', 'CSV, for a spreadsheet', 'A line for each hex.'],
];

type Choices = { kind: Kind; mm: string; pixels: string; paper: Paper; numbers: boolean; legend: boolean };

/** They outlive the dialog, so that one variant after another can be printed alike. */
const choices = signal<Choices>({
  kind: 'pdf',
  mm: '16',
  pixels: '',
  paper: 'a4',
  numbers: true,
  legend: true,
});

function choose(parts: Partial<Choices>): void {
  choices.value = { ...choices.value, ...parts };
}

type Props = { site: Site; editor: Editor; onClose: () => void };

export function ExportDialog({ site, editor, onClose }: Props): VNode {
  const { map } = editor;
  const { kind, ...chosen } = choices.value;
  const [variant, setVariant] = useState(editor.variant.peek());
  const options: PictureOptions = {
    paper: chosen.paper,
    legend: chosen.legend,
    // Left open, a PNG has numbers only where they can be read.
    numbers: chosen.numbers ? undefined : false,
    hexMm: Number(chosen.mm),
    hexPixels: chosen.pixels === '' ? undefined : Number(chosen.pixels),
  };
  const plan = planOf(map.sheet(variant), kind, options);
  const fitting = oneSheetMm(map.sheet(variant), chosen.paper);
  const isPicture = kind === 'pdf' || kind === 'png' || kind === 'svg';

  async function save(): Promise<void> {
    onClose();
    if (kind === 'hexmap') return downloadHexmap(editor);
    editor.history.finish();
    const stem = fileStem(
      `${map.meta.title} ${map.variants.length > 1 ? map.sheet(variant).variant : ''}`,
      'map',
    );
    try {
      const { files, warnings } = await longWork('Drawing the map…', (cancelled) =>
        runMapJob(
          site,
          (jobs) => jobs.export(writeEvenIfOutgrown(map).file, { variant, format: kind, stem, options }),
          cancelled,
        ),
      );
      for (const file of files) download(file.name, file);
      for (const warning of warnings) notify(warning, { kind: 'fault' });
    } catch (error) {
      notifyFault('The map could not be exported', error);
    }
  }

  return (
    <Dialog title="Export and print" onClose={onClose}>
      <Select
        label="As"
        choices={KINDS.map(([id, name]) => [id, name] as const)}
        value={kind}
        onChange={(id) => choose({ kind: id })}
      />
      {kind !== 'hexmap' && map.variants.length > 1 && (
        <Select
          label="Variant"
          choices={map.variants.map(({ id, name }) => [id, name] as const)}
          value={variant}
          onChange={setVariant}
        />
      )}
      {kind === 'pdf' && (
        <div class="map-row">
          <TextField
            label="Mm across a hex"
            type="number"
            value={chosen.mm}
            onInput={(mm) => choose({ mm })}
          />
          <Select<Paper>
            label="Paper"
            choices={[
              ['a4', 'A4'],
              ['letter', 'Letter'],
              ['a3', 'A3'],
            ]}
            value={chosen.paper}
            onChange={(paper) => choose({ paper })}
          />
        </div>
      )}
      {kind === 'pdf' && fitting !== undefined && (
        <Button icon={Shrink} onClick={() => choose({ mm: String(fitting) })}>
          Fit it on one sheet
        </Button>
      )}
      {kind === 'png' && (
        <TextField
          label="Pixels across a hex"
          type="number"
          placeholder="Automatic"
          value={chosen.pixels}
          onInput={(pixels) => choose({ pixels })}
        />
      )}
      {isPicture && (
        <div>
          <Switch label="Hex numbers" on={chosen.numbers} onChange={(numbers) => choose({ numbers })} />
          <Switch label="Title and legend" on={chosen.legend} onChange={(legend) => choose({ legend })} />
        </div>
      )}
      <p class={plan.sound ? 'soft' : 'fault'} role="status">
        {plan.text} {plan.sound && KINDS.find(([id]) => id === kind)![2]}
      </p>
      <Button icon={Download} look="primary" disabled={!plan.sound} onClick={() => void save()}>
        Save the file
      </Button>
    </Dialog>
  );
}

function planOf(sheet: Sheet, kind: Kind, options: PictureOptions): { sound: boolean; text: string } {
  try {
    if (kind === 'png') {
      const { width, height } = planPng(sheet, options);
      return { sound: true, text: `${width}×${height} pixels.` };
    }
    if (kind !== 'pdf') return { sound: true, text: '' };
    const plan = planPdf(sheet, options);
    const [across, down] = [plan.width, plan.height].map((mm) => Math.round(mm / 10));
    return {
      sound: true,
      text: `${counted(sheetCount(plan), 'sheet')}, for a map of ${across}×${down} cm.`,
    };
  } catch (error) {
    return { sound: false, text: sentence(messageOf(error)) };
  }
}
