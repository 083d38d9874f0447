import { signal } from '@preact/signals';
import { Download, Shrink } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../core/bad-input.ts';
import { translated, t } from '../../../core/language.ts';
import { type MapStyle, STYLES } from '../../../maps/document/meta.ts';
import type { Sheet } from '../../../maps/document/sheet.ts';
import { hasSecrets, playersMap } from '../../../maps/document/shown.ts';
import { standingRecords } from '../../../maps/document/standing.ts';
import { labelOf } from '../../../maps/document/words.ts';
import { oneSheetMm, planPdf, sheetCount } from '../../../maps/pictures/pdf/sheets.ts';
import { type Paper, PAPER_NAMES } from '../../../maps/pictures/paper.ts';
import type { PictureOptions } from '../../../maps/pictures/picture.ts';
import { planPng } from '../../../maps/pictures/png.ts';
import type { Editor } from '../../../maps/ui/editor/state/editor.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { Dialog } from '../../../ui/widgets/dialog.tsx';
import { Choice, Select, Switch, TextField } from '../../../ui/widgets/fields.tsx';
import { sentence } from '../../../ui/words.ts';
import { download, fileStem } from '../../base/page/download.ts';
import { longWork, notify, notifyFault } from '../../base/page/notify.ts';
import type { Site } from '../../base/site.ts';
import { runMapJob } from '../run-job.ts';
import { downloadHexmap, REFEREE } from './download.ts';
import type { Format } from '../jobs.ts';

type Kind = Format | 'hexmap' | 'players';

const KINDS: readonly (readonly [Kind, name: string, about: string])[] = [
  ['pdf', t('PDF, to print'), t('Print it at 100%, not “fit to page”.')],
  ['png', t('PNG picture'), ''],
  ['svg', t('SVG drawing'), t('Names stay text.')],
  ['players', t('The players’ map (.hexmap)'), t('It has no secrets and no history.')],
  ['hexmap', t('The whole map (.hexmap)'), t('Every variant and the guide image. Pastimery opens it again.')],
  ['tmx', 'Tiled (TMX)', t('One file, with its tiles in it.')],
  ['tmj', 'Tiled (TMJ)', t('Two files. Keep them in one folder.')],
  ['json', 'JSON', t('Every field of every hex.')],
  ['csv', t('CSV, for a spreadsheet'), t('A line for each hex.')],
  ['geojson', t('GeoJSON, for a GIS'), t('Hexes and lines where they lie on Earth. Only for a real place.')],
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
      const { files, warnings } = await longWork(t('Drawing the map…'), (cancelled) =>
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
      notifyFault(t('The map could not be exported'), error);
    }
    setBusy(false);
  }

  return (
    <Dialog title={t('Export and print')} onClose={onClose}>
      <Select
        label={t('As')}
        choices={kinds.map(([id, name]) => [id, name] as const)}
        value={kind}
        onChange={(id) => choose({ kind: id })}
      />
      {hasAny && !isFile && (
        <Choice
          label={t('For')}
          choices={[
            ['players', t('The players')],
            ['referee', t('Me, with the secrets')],
          ]}
          value={reader}
          onChange={setReader}
        />
      )}
      {!isFile && map.variants.length > 1 && (
        <Select
          label={t('Variant')}
          choices={map.variants.map(({ id, name }) => [id, translated(name)] as const)}
          value={variant}
          onChange={setVariant}
        />
      )}
      {isPicture && (
        <Choice<MapStyle>
          label={t('Style')}
          choices={STYLES.map((each) => [each, labelOf(each)] as const)}
          value={style}
          onChange={setStyle}
        />
      )}
      {kind === 'pdf' && (
        <div class="map-row">
          <TextField
            label={t('Mm across a hex')}
            type="number"
            value={chosen.mm}
            onInput={(mm) => choose({ mm })}
          />
          <Select<Paper>
            label={t('Paper')}
            choices={PAPER_NAMES}
            value={chosen.paper}
            onChange={(paper) => choose({ paper })}
          />
        </div>
      )}
      {kind === 'pdf' && fitting !== undefined && (
        <Button icon={Shrink} onClick={() => choose({ mm: String(fitting) })}>
          {t('Fit it on one sheet')}
        </Button>
      )}
      {kind === 'png' && (
        <TextField
          label={t('Pixels across a hex')}
          type="number"
          placeholder={t('Automatic')}
          value={chosen.pixels}
          onInput={(pixels) => choose({ pixels })}
        />
      )}
      {isPicture && (
        <div>
          <Switch
            label={t('Hex numbers')}
            on={plan.numbers ?? chosen.numbers ?? true}
            onChange={(numbers) => choose({ numbers })}
          />
          <Switch
            label={t('Title and legend')}
            on={chosen.legend}
            onChange={(legend) => choose({ legend })}
          />
        </div>
      )}
      <div class="map-last-step">
        <p class={plan.sound ? 'soft' : 'fault'} role="status">
          {plan.text} {plan.sound && KINDS.find(([id]) => id === kind)![2]}{' '}
          {kind === 'hexmap' &&
            !editor.readOnly.value &&
            t(
              'It holds the whole history too: who wrote what, and all that was overwritten, deleted or cropped.',
            )}
          {kind === 'hexmap' && hasAny && <strong> {t('All your secrets are in it.')}</strong>}
          {plan.warnings.map(sentence).join(' ')}
        </p>
        {remarks.length > 0 && (
          <p class="user-text" role="alert">
            <strong>{t('The file is saved.')}</strong> {remarks.join(' ')}
          </p>
        )}
        <Button icon={Download} look="primary" disabled={!plan.sound || busy} onClick={() => void save()}>
          {busy ? t('Drawing…') : t('Save the file')}
        </Button>
      </div>
    </Dialog>
  );
}

type Plan = { sound: boolean; text: string; numbers?: boolean; warnings: readonly string[] };

function planOf(sheet: Sheet, kind: Kind, options: PictureOptions): Plan {
  try {
    if (kind === 'png') {
      const { width, height, numbers, warnings } = planPng(sheet, options);
      return { sound: true, text: t('{width}×{height} pixels.', { width, height }), numbers, warnings };
    }
    if (kind !== 'pdf') return { sound: true, text: '', warnings: [] };
    const plan = planPdf(sheet, options);
    const [across, down] = [plan.width, plan.height].map((mm) => Math.round(mm / 10));
    const count = sheetCount(plan);
    const text =
      plan.legend === 'front'
        ? t(
            '{count, plural, one {# sheet} other {# sheets}} for a map of {across}×{down} cm, after the title and legend.',
            { count, across, down },
          )
        : t('{count, plural, one {# sheet} other {# sheets}} for a map of {across}×{down} cm.', {
            count,
            across,
            down,
          });
    return { sound: true, text, numbers: plan.numbers, warnings: plan.warnings };
  } catch (error) {
    return { sound: false, text: sentence(messageOf(error)), warnings: [] };
  }
}
