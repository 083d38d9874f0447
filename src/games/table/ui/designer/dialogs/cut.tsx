import { Scissors } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';
import { clamp } from '../../../../../core/maths.ts';
import { boxRound, type Point, type Rect } from '../../../../../kits/hex/index.ts';
import type { AddedPicture } from '../../../../../ui/pictures.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { Switch } from '../../../../../ui/widgets/fields.tsx';
import { sentence } from '../../../../../ui/words.ts';
import { Amount, Row } from '../parts/fields.tsx';
import { Fault } from '../parts/layout.tsx';
import { PictureButton } from '../parts/picture-button.tsx';
import { boxesCut, type Cuts, isBlank } from '../reading/cutting.ts';
import type { Editor } from '../state/editor.ts';
import { PINK } from '../state/edits.ts';
import { type Pictured, Progress, StockPictures } from './stock.tsx';
import './dialogs.css';

const MOST_LINES = 50;
const PREVIEW_WIDTH = 1200;

type Sheet = AddedPicture & { readonly name: string };

export function CutDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): VNode {
  const [fronts, setFronts] = useState<Sheet>();
  const [backs, setBacks] = useState<Sheet>();
  const [mirrored, setMirrored] = useState(true);
  const [isRound, setRound] = useState(false);
  const [cuts, setCuts] = useState<Cuts>({
    columns: 4,
    rows: 3,
    left: 0,
    top: 0,
    right: 0,
    bottom: 0,
    gap: 0,
  });
  const [done, setDone] = useState<number>();
  const [pictured, setPictured] = useState<readonly Pictured[]>();
  const [fault, setFault] = useState<string>();
  const isOpen = useRef(true);
  useLayoutEffect(() => () => void (isOpen.current = false), []);
  const boxes = fronts ? boxesCut(fronts, cuts) : [];
  // The backs may have been scanned at another resolution.
  const backBoxes =
    fronts &&
    backs &&
    boxesCut(fronts, cuts, mirrored).map((box) =>
      scaled(box, backs.width / fronts.width, backs.height / fronts.height),
    );

  async function cutUp(sheet: Sheet): Promise<void> {
    const images = await Promise.all(
      [sheet, backs ?? []]
        .flat()
        .map(async ({ id }) => createImageBitmap(await editor.bench.pictures.get(id))),
    );
    const made = new Map<string, Pictured>();
    for (const [index, box] of boxes.entries()) {
      if (!isOpen.current) break;
      setDone(index);
      const front = await cutOut(editor, images[0]!, box, isRound);
      const back = front && backBoxes && (await cutOut(editor, images[1]!, backBoxes[index]!, isRound));
      if (!front) continue;
      // Counters that are alike to the last pixel are one kind.
      const key = `${front.id} ${back?.id}`;
      const twin = made.get(key) ?? {
        name: `${sheet.name} ${made.size + 1}`,
        count: 0,
        faces: back ? [front, back] : [front],
      };
      made.set(key, { ...twin, count: twin.count + 1 });
    }
    for (const image of images) image.close();
    if (made.size === 0) setFault(t('Every piece is blank.'));
    else setPictured([...made.values()]);
  }

  function start(sheet: Sheet): void {
    setFault(undefined);
    setDone(0);
    void cutUp(sheet)
      .catch((error: unknown) => setFault(sentence(messageOf(error))))
      .finally(() => setDone(undefined));
  }

  const amount = (field: keyof Cuts, label: string, least = 0, most = Infinity): VNode => (
    <Amount
      label={label}
      value={cuts[field]}
      onChange={(typed) => setCuts({ ...cuts, [field]: clamp(Math.round(typed) || 0, least, most) })}
    />
  );
  const picker = (label: string, set: (sheet: Sheet) => void): VNode => (
    <PictureButton
      editor={editor}
      onFault={setFault}
      onAdded={(picture, name) => (set({ ...picture, name }), setFault(undefined))}
    >
      {label}
    </PictureButton>
  );

  return (
    <Dialog title={t('Cut up a sheet')} wide onClose={onClose}>
      {pictured ? (
        <>
          <StockPictures editor={editor} pictured={pictured} isRound={isRound} onDone={onClose} />
          <Button look="quiet" onClick={() => setPictured(undefined)}>
            {t('Cut it another way')}
          </Button>
        </>
      ) : done !== undefined ? (
        <Progress label={t('Cutting')} done={done} of={boxes.length} />
      ) : (
        <>
          {!fronts && (
            <p>
              {t(
                'Choose a picture of a whole sheet of counters or cards, in rows and columns. Blank places are left out.',
              )}
            </p>
          )}
          <Row>
            {picker(fronts ? t('Other fronts') : t('Choose the sheet'), setFronts)}
            {fronts && picker(backs ? t('Other backs') : t('A sheet of backs'), setBacks)}
          </Row>
          {fronts && (
            <>
              <div class="maker-cuts">
                <Marked
                  editor={editor}
                  sheet={fronts}
                  boxes={boxes}
                  onMargins={(margins) => setCuts({ ...cuts, ...margins })}
                />
                {backs && backBoxes && <Marked editor={editor} sheet={backs} boxes={backBoxes} />}
              </div>
              <Row>
                {amount('columns', t('Columns'), 1, MOST_LINES)}
                {amount('rows', t('Rows'), 1, MOST_LINES)}
                {amount('gap', t('Gap'))}
              </Row>
              <Row>
                {amount('left', t('Left'))}
                {amount('top', t('Top'))}
                {amount('right', t('Right'))}
                {amount('bottom', t('Bottom'))}
              </Row>
              <small>
                {t(
                  'Drag across the counters, from corner to corner, or give the margins. They and the gap are in pixels, of which the sheet has {width} by {height}.',
                  { width: fronts.width, height: fronts.height },
                )}
              </small>
              <Switch label={t('Cut them round')} on={isRound} onChange={setRound} />
              {backs && (
                <Switch
                  label={t('The backs run from right to left')}
                  hint={t('As on the other side of a printed sheet.')}
                  on={mirrored}
                  onChange={setMirrored}
                />
              )}
            </>
          )}
          <Fault
            text={
              fronts && boxes.length === 0 ? t('The margins and gaps leave no room for the counters.') : fault
            }
          />
          {fronts && (
            <Button
              icon={Scissors}
              look="primary"
              disabled={boxes.length === 0}
              onClick={() => start(fronts)}
            >
              {t('Cut')}
            </Button>
          )}
        </>
      )}
    </Dialog>
  );
}

function scaled({ x, y, width, height }: Rect, across: number, down: number): Rect {
  const length = (pixels: number): number => Math.max(1, Math.floor(pixels));
  return {
    x: Math.round(x * across),
    y: Math.round(y * down),
    width: length(width * across),
    height: length(height * down),
  };
}

/** At the sheet's own resolution. Undefined if it is blank. */
async function cutOut(
  { bench }: Editor,
  image: ImageBitmap,
  { x, y, width, height }: Rect,
  isRound: boolean,
): Promise<AddedPicture | undefined> {
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.drawImage(image, -x, -y);
  // Its rim may have some of a cutting line.
  const [rimX, rimY] = [Math.floor(width / 12), Math.floor(height / 12)];
  if (isBlank(pen.getImageData(rimX, rimY, width - 2 * rimX, height - 2 * rimY).data)) return undefined;
  if (isRound) {
    pen.globalCompositeOperation = 'destination-in';
    pen.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
    pen.fill();
  }
  return bench.pictures.add(await canvas.convertToBlob());
}

type MarkedProps = {
  editor: Editor;
  sheet: Sheet;
  boxes: readonly Rect[];
  onMargins?: (margins: Partial<Cuts>) => void;
};

function Marked({ editor, sheet, boxes, onMargins }: MarkedProps): VNode {
  const corner = useRef<Point | undefined>(undefined);
  const canvas = useRef<HTMLCanvasElement>(null);
  const image = useMemo(
    () => editor.images.get(sheet.id, PREVIEW_WIDTH),
    [sheet, editor.images.version.value],
  );
  useLayoutEffect(() => {
    const scale = PREVIEW_WIDTH / Math.max(sheet.width, sheet.height);
    const pen = Object.assign(canvas.current!, {
      width: Math.ceil(sheet.width * scale),
      height: Math.ceil(sheet.height * scale),
    }).getContext('2d')!;
    pen.scale(scale, scale);
    if (image) pen.drawImage(image, 0, 0, sheet.width, sheet.height);
    for (const { x, y, width, height } of boxes) pen.rect(x, y, width, height);
    pen.rect(-sheet.width, -sheet.height, 3 * sheet.width, 3 * sheet.height);
    Object.assign(pen, { fillStyle: '#1c1410a0' }).fill('evenodd');
    for (const [strokeStyle, pixels] of [
      ['#fff', 7],
      [PINK, 3],
    ] as const)
      Object.assign(pen, { strokeStyle, lineWidth: pixels / scale }).stroke();
  });

  /** The picture lies in the middle of its element, as large as fits. */
  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y, width, height } = canvas.current!.getBoundingClientRect();
    const scale = Math.min(width / sheet.width, height / sheet.height);
    const along = (away: number, length: number): number =>
      clamp(Math.round(away / scale + length / 2), 0, length);
    return {
      x: along(clientX - x - width / 2, sheet.width),
      y: along(clientY - y - height / 2, sheet.height),
    };
  }
  function dragged(event: PointerEvent): void {
    if (!corner.current) return;
    const { x, y, width, height } = boxRound([corner.current, pointOf(event)]);
    if (Math.min(width / sheet.width, height / sheet.height) > 0.04)
      onMargins?.({ left: x, top: y, right: sheet.width - x - width, bottom: sheet.height - y - height });
  }
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={t('{name}, with {count, plural, one {# piece} other {# pieces}} marked', {
        name: sheet.name,
        count: boxes.length,
      })}
      onPointerDown={(event) => (
        canvas.current!.setPointerCapture(event.pointerId),
        (corner.current = pointOf(event))
      )}
      onPointerMove={dragged}
      onLostPointerCapture={() => (corner.current = undefined)}
    />
  );
}
