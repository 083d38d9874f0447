import { signal } from '@preact/signals';
import { Download, Shrink } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../core/bad-input.ts';
import { counted } from '../../core/words.ts';
import type { MapStyle } from '../../maps/document/meta.ts';
import type { Sheet } from '../../maps/document/sheet.ts';
import { hasSecrets, playersMap } from '../../maps/document/shown.ts';
import { standingRecords } from '../../maps/document/standing.ts';
import { oneSheetMm, planPdf, sheetCount } from '../../maps/pictures/pdf/sheets.ts';
import { type Paper, PAPER_NAMES } from '../../maps/pictures/paper.ts';
import type { PictureOptions } from '../../maps/pictures/picture.ts';
import { planPng } from '../../maps/pictures/png.ts';
import type { Editor } from '../../maps/ui/editor/state/editor.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Choice, Select, Switch, TextField } from '../../ui/widgets/fields.tsx';
import { sentence } from '../../ui/words.ts';
import { download, fileStem } from '../base/page/download.ts';
import { longWork, notify, notifyFault } from '../base/page/notify.ts';
import type { Site } from '../base/site.ts';
import { runMapJob } from './run-job.ts';
import { downloadHexmap, REFEREE } from './download.ts';
import type { Format } from './jobs.ts';

type Kind = Format | 'hexmap' | 'players';

const KINDS: readonly (readonly [Kind, name: string, about: string])[] = [
  ['pdf', 'PDF, to print', 'Print it at 100%, not “fit to page”.'],
  ['png', 'PNG picture', ''],
  ['svg', 'SVG drawing', 'Names stay text.'],
  ['players', 'The players’ map (.hexmap)', 'It has no secrets and no history.'],
  ['hexmap', 'The whole map (.hexmap)', 'Every variant and the guide image. Pastimery opens it again.'],
  ['tmx', 'Tiled (TMX)', 'One file, with its tiles in it.'],
  ['tmj', 'Tiled (TMJ)', 'Two files. Keep them in one folder.'],
  ['json', 'JSON', 'Every field of every hex.'],
  ['csv', 'CSV, for a spreadsheet', 'A line for each hex.'],
  ['geojson', 'GeoJSON, for a GIS', 'Hexes and lines where they lie on Earth. Only for a real place.'],
];

type Choices = {
  kind: Kind;
  mm: string;
  pixels: string;
  paper: Paper;
  /** Until it is chosen, there are numbers wherever they can be read. */
  numbers: boolean | undefined;
  legend: boolean;
};

/** They outlive the dialog, so that one variant after another can be printed alike. */
const choices = signal<Choices>({
  kind: 'pdf',
  mm: '16',
  pixels: '',
  paper: 'a4',
  numbers: undefined,
  legend: true,
});

function choose(parts: Partial<Choices>): void {
  choices.value = { ...choices.value, ...parts };
}

type Props = { site: Site; editor: Editor; onClose: () => void };

export function ExportDialog({ site, editor, onClose }: Props): VNode {
  const hasAny = useMemo(() => hasSecrets(editor.map), []);
  const kinds = KINDS.filter(([id]) => hasAny || id !== 'players');
  const chosen = choices.value;
  const kind = chosen.kind === 'players' && !hasAny ? 'hexmap' : chosen.kind;
  const isFile = kind === 'hexmap' || kind === 'players';
  // It starts afresh each time, so that the last print for oneself does not decide the next handout.
  const [reader, setReader] = useState<'players' | 'referee'>('players');
  const forPlayers = hasAny && (isFile ? kind : reader) === 'players';
  const map = useMemo(() => (forPlayers ? playersMap(editor.map) : editor.map), [forPlayers]);
  const [wanted, setVariant] = useState(editor.variant.peek());
  const variant = (map.variants.find(({ id }) => id === wanted) ?? map.variants[0])?.id ?? wanted;
  const [style, setStyle] = useState(editor.map.meta.style);
  const options: PictureOptions = {
    style,
    paper: chosen.paper,
    legend: chosen.legend,
    numbers: chosen.numbers,
    hexMm: Number(chosen.mm),
    hexPixels: kind !== 'png' || chosen.pixels === '' ? undefined : Number(chosen.pixels),
  };
  const [plan, fitting] = useMemo(() => {
    const sheet = map.sheet(variant);
    return [planOf(sheet, kind, options), kind === 'pdf' ? oneSheetMm(sheet, options) : undefined] as const;
  }, [choices.value, map, variant]);
  const isPicture = kind === 'pdf' || kind === 'png' || kind === 'svg';
  const [busy, setBusy] = useState(false);
  /** What only the drawing itself could find out. */
  const [remarks, setRemarks] = useState<readonly string[]>([]);
  const isOpen = useRef(true);
  useEffect(() => () => (isOpen.current = false), []);
  useEffect(() => setRemarks([]), [choices.value, map, variant]);

  async function save(): Promise<void> {
    if (isFile) {
      onClose();
      return downloadHexmap(editor, map);
    }
    editor.history.finish();
    const stem = fileStem(
      `${map.meta.title} ${map.variants.length > 1 ? map.sheet(variant).variant : ''}`,
      'map',
    ).concat(hasAny && !forPlayers ? REFEREE : '');
    setBusy(true);
    try {
      const { files, warnings } = await longWork('Drawing the map…', (cancelled) =>
        runMapJob(
          site,
          (jobs) => jobs.export(standingRecords(map), { variant, format: kind, stem, options }),
          cancelled,
        ),
      );
      for (const file of files) download(file.name, file);
      const news = warnings.filter((warning) => !plan.warnings.includes(warning)).map(sentence);
      if (!isOpen.current) for (const text of news) notify(text);
      else if (news.length > 0) setRemarks(news);
      else onClose();
    } catch (error) {
      notifyFault('The map could not be exported', error);
    }
    setBusy(false);
  }

  return (
    <Dialog title="Export and print" onClose={onClose}>
      <Select
        label="As"
        choices={kinds.map(([id, name]) => [id, name] as const)}
        value={kind}
        onChange={(id) => choose({ kind: id })}
      />
      {hasAny && !isFile && (
        <Choice
          label="For"
          choices={[
            ['players', 'The players'],
            ['referee', 'Me, with the secrets'],
          ]}
          value={reader}
          onChange={setReader}
        />
      )}
      {!isFile && map.variants.length > 1 && (
        <Select
          label="Variant"
          choices={map.variants.map(({ id, name }) => [id, name] as const)}
          value={variant}
          onChange={setVariant}
        />
      )}
      {isPicture && (
        <Choice<MapStyle>
          label="Style"
          choices={[
            ['classic', 'Classic'],
            ['ink', 'Black ink'],
            ['painted', 'Painted'],
          ]}
          value={style}
          onChange={setStyle}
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
            choices={PAPER_NAMES}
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
          <Switch
            label="Hex numbers"
            on={plan.numbers ?? chosen.numbers ?? true}
            onChange={(numbers) => choose({ numbers })}
          />
          <Switch label="Title and legend" on={chosen.legend} onChange={(legend) => choose({ legend })} />
        </div>
      )}
      <p class={plan.sound ? 'soft' : 'fault'} role="status">
        {plan.text} {plan.sound && KINDS.find(([id]) => id === kind)![2]}{' '}
        {kind === 'hexmap' &&
          !editor.readOnly.value &&
          'It holds the whole history too: who wrote what, and all that was overwritten, deleted or cropped.'}
        {kind === 'hexmap' && hasAny && <strong> All your secrets are in it.</strong>}
        {plan.warnings.map(sentence).join(' ')}
      </p>
      {remarks.length > 0 && (
        <p class="user-text" role="alert">
          <strong>The file is saved.</strong> {remarks.join(' ')}
        </p>
      )}
      <Button icon={Download} look="primary" disabled={!plan.sound || busy} onClick={() => void save()}>
        {busy ? 'Drawing…' : 'Save the file'}
      </Button>
    </Dialog>
  );
}

type Plan = { sound: boolean; text: string; numbers?: boolean; warnings: readonly string[] };

function planOf(sheet: Sheet, kind: Kind, options: PictureOptions): Plan {
  try {
    if (kind === 'png') {
      const { width, height, numbers, warnings } = planPng(sheet, options);
      return { sound: true, text: `${width}×${height} pixels.`, numbers, warnings };
    }
    if (kind !== 'pdf') return { sound: true, text: '', warnings: [] };
    const plan = planPdf(sheet, options);
    const [across, down] = [plan.width, plan.height].map((mm) => Math.round(mm / 10));
    const front = plan.legend === 'front' ? ', after the title and legend' : '';
    const text = `${counted(sheetCount(plan), 'sheet')} for a map of ${across}×${down} cm${front}.`;
    return { sound: true, text, numbers: plan.numbers, warnings: plan.warnings };
  } catch (error) {
    return { sound: false, text: sentence(messageOf(error)), warnings: [] };
  }
}
