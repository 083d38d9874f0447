// Lays a grid over a board's picture, by two pins.
import { type Signal, useSignal } from '@preact/signals';
import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';
import { ZoomButtons } from '../../../../../maps/ui/table/zoom-buttons.tsx';
import type { Viewport } from '../../../../../ui/viewport/viewport.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { Select, Switch, TextField } from '../../../../../ui/widgets/fields.tsx';
import { sentence } from '../../../../../ui/words.ts';
import { cellAt, cellName } from '../../../rules/places.ts';
import type { Grid, PlainBoard } from '../../../rules/table.ts';
import type { Image } from '../../board/images.ts';
import { findGrid } from '../fitting/find-grid.ts';
import { addPinView } from '../fitting/pin-view.ts';
import {
  cellSize,
  countedFrom,
  gridThrough,
  namedPins,
  PATTERNS,
  type Pins,
  pinsOn,
  regularGrid,
} from '../fitting/pins.ts';
import { Amount, More, Row } from '../parts/fields.tsx';
import { Fault } from '../parts/layout.tsx';
import { withBoardScaled } from '../state/board-edits.ts';
import type { Editor } from '../state/editor.ts';
import { patched, USUAL } from '../state/edits.ts';
import './dialogs.css';

/** The longer side of the copy that is searched, in pixels. */
const SEARCHED = 1400;
/** Pixels across a cell whose printed number can be read. */
const READABLE = 110;

type Props = { readonly editor: Editor; readonly board: PlainBoard; readonly onClose: () => void };

export function FitDialog(props: Props): VNode {
  const { editor, board, onClose } = props;
  const image = useMemo(() => editor.images.get(board.picture!, 4096), [board, editor.images.version.value]);
  const [search, setSearch] = useState<{ found: Grid | undefined }>();
  useLayoutEffect(() => {
    const closed = new AbortController();
    async function pause(): Promise<void> {
      await new Promise((resolve) => setTimeout(resolve));
      closed.signal.throwIfAborted();
    }
    if (image)
      void gridOn(board, image, pause)
        .catch(() => undefined)
        .then((found) => setSearch({ found }));
    return () => closed.abort();
  }, [image]);
  return (
    <Dialog title={t('Fit the grid')} wide onClose={onClose}>
      {image && search ? (
        <Fitting {...props} image={image} found={search.found} />
      ) : (
        <p role="status">{(!image && editor.images.trouble.value) || t('Looking for a grid…')}</p>
      )}
    </Dialog>
  );
}

async function gridOn(
  board: PlainBoard,
  image: Image,
  pause: () => Promise<void>,
): Promise<Grid | undefined> {
  const scale = Math.min(1, SEARCHED / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  Object.assign(pen, { imageSmoothingQuality: 'high', fillStyle: board.colour }).fillRect(
    0,
    0,
    width,
    height,
  );
  pen.drawImage(image, 0, 0, width, height);
  const found = await findGrid(pen.getImageData(0, 0, width, height), pause);
  const [across, down] = [board.width / width, board.height / height];
  return (
    found && { ...found, x: found.x * across, y: found.y * down, dx: found.dx * across, dy: found.dy * down }
  );
}

function Fitting({
  editor,
  board,
  image,
  found,
  onClose,
}: Props & { image: Image; found: Grid | undefined }): VNode {
  const { width, height } = board;
  const pins = useSignal(
    pinsOn(
      board.grid ?? found ?? regularGrid('flat', Math.min(width, height) / 10, { x: 0, y: 0 }),
      width,
      height,
    ),
  );
  const names = useSignal<readonly [string, string]>(['', '']);
  const [reading, setReading] = useState<{ pin: number }>();
  const [fault, setFault] = useState<string>();
  const { pattern, parity, apart } = pins.value;
  const grid = gridThrough(pins.value);
  const set = (patch: Partial<Pins>): void => void (pins.value = { ...pins.peek(), ...patch });

  function readNames(isDone = true): void {
    setFault(undefined);
    try {
      if (names.peek().every((typed) => typed.trim())) pins.value = namedPins(pins.peek(), names.peek());
    } catch (error) {
      if (isDone) setFault(sentence(messageOf(error)));
    }
  }

  function name(pin: number, text: string): void {
    const [first, second] = names.peek();
    names.value = pin === 0 ? [text, second] : [first, text];
  }

  /** The board is then scaled, so that its cells are as large as they were and counters still fit them. */
  function keep(fitted: Grid): void {
    const old = board.grid;
    const counted = countedFrom(fitted, cellAt(fitted, { x: fitted.dx / 2, y: fitted.dy / 2 }));
    const next = patched(counted, {
      lines: old?.lines,
      loose: old?.loose,
      edges: old?.edges,
      corners: old?.corners,
    });
    try {
      const factor = (old ? cellSize(old) : USUAL.cell) / cellSize(fitted);
      editor.commit(withBoardScaled(editor.table.peek(), { ...board, grid: next }, factor));
      onClose();
    } catch (error) {
      setFault(messageOf(error));
    }
  }

  return (
    <>
      <PinView
        board={board}
        image={image}
        pins={pins}
        reading={reading}
        onDragged={() => readNames()}
        onJumped={(pin) => name(pin, '')}
      />
      <small>
        {found && !board.grid
          ? t('A grid was found. If it is off, drag each pin to the middle of a cell, far from the other.')
          : t('Drag each pin to the middle of a cell, far from the other.')}{' '}
        {t('If the cells have numbers, type those of the two.')}
      </small>
      <Row>
        <Select
          label={t('Cells')}
          choices={PATTERNS}
          value={pattern}
          onChange={(chosen) => (set({ pattern: chosen }), readNames())}
        />
        {[{ x: 0, y: 0 }, apart].map((cell, pin) => (
          <div key={pin} onFocusIn={() => setReading({ pin })}>
            <TextField
              label={t('Number at pin {pin}', { pin: pin + 1 })}
              placeholder={(grid && cellName(board, grid, cell)) ?? ''}
              value={names.value[pin]!}
              onInput={(text) => (name(pin, text), readNames(false))}
              onChange={() => readNames()}
            />
          </div>
        ))}
      </Row>
      {found &&
        grid &&
        names.value.every(Boolean) &&
        Math.max(Math.abs(grid.dx / found.dx - 1), Math.abs(grid.dy / found.dy - 1)) > 0.01 && (
          <p role="status">
            {t(
              'Those numbers give cells of another size than the ones that were found. See that the lines still match.',
            )}
          </p>
        )}
      <Fault
        text={
          fault ??
          (grid ? undefined : t('The pins have passed each other. Move one back, or type their numbers.'))
        }
      />
      <More title={t('Count the cells instead')}>
        <Row>
          <Amount
            label={t('Columns from pin to pin')}
            value={apart.x}
            onChange={(x) => Math.round(x) && set({ apart: { ...apart, x: Math.round(x) } })}
          />
          <Amount
            label={t('Rows from pin to pin')}
            value={apart.y}
            onChange={(y) => Math.round(y) && set({ apart: { ...apart, y: Math.round(y) } })}
          />
        </Row>
        {pattern !== 'square' && (
          <Switch
            label={
              pattern === 'flat'
                ? t('The column after pin 1 is half a hex lower')
                : t('The row after pin 1 is half a hex to the right')
            }
            on={parity === 'odd'}
            onChange={(on) => set({ parity: on ? 'odd' : 'even' })}
          />
        )}
      </More>
      <div class="buttons">
        <Button
          icon={Check}
          look="primary"
          disabled={!grid || fault !== undefined}
          onClick={() => grid && keep(grid)}
        >
          {t('Use this grid')}
        </Button>
        {found && (
          <Button
            onClick={() => (
              (pins.value = pinsOn(found, width, height)),
              (names.value = ['', '']),
              setFault(undefined)
            )}
          >
            {t('Find it for me')}
          </Button>
        )}
        <Button onClick={onClose}>{board.grid ? t('Cancel') : t('No grid')}</Button>
      </div>
    </>
  );
}

type ViewProps = {
  board: PlainBoard;
  image: Image;
  pins: Signal<Pins>;
  /** The pin whose number is being typed, which must be near enough to read. */
  reading: { pin: number } | undefined;
  onDragged: () => void;
  onJumped: (pin: number) => void;
};

function PinView(props: ViewProps): VNode {
  const [host, viewport] = [useRef<HTMLDivElement>(null), useRef<Viewport>(null)];
  useLayoutEffect(() => {
    const ended = new AbortController();
    viewport.current = addPinView(host.current!, props, ended.signal);
    return () => ended.abort();
  }, []);
  useLayoutEffect(() => {
    const [{ reading }, pins] = [props, props.pins.peek()];
    const grid = gridThrough(pins);
    if (!reading || !grid) return;
    viewport.current!.glide((camera) => {
      camera.zoomTo(Math.max(camera.scale, READABLE / cellSize(grid)));
      camera.centreOn(pins.points[reading.pin]!);
    });
  }, [props.reading]);
  return (
    <div class="map-table maker-pins" dir="ltr">
      <div ref={host} />
      <ZoomButtons zoom={(factor) => viewport.current?.glide((camera) => camera.zoomBy(factor))} />
    </div>
  );
}
