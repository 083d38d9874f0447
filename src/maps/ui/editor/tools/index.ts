import {
  Brush,
  Castle,
  Crown,
  Eraser,
  EyeOff,
  Flag,
  Hand,
  Image,
  Landmark,
  type LucideIcon,
  PaintBucket,
  Pipette,
  Route,
  Ruler,
  Slash,
  SquareDashed,
  StickyNote,
  Type,
} from 'lucide-preact';
import { t } from '../../../../core/language.ts';
import type { Point } from '../../../../kits/hex/index.ts';
import type { Editor, ToolName } from '../state/editor.ts';
import { hexside } from './hexside.ts';
import { brush, eraser, fill, pick, realm, straightLine } from './painting.ts';
import { label, look, moveGuide, note, ruler, settlement } from './pointing.ts';
import { party, veil } from './secrets.ts';
import { select } from './select.ts';
import { symbol } from './symbol.ts';
import type { Stroke, Tool } from './tool.ts';

type Entry = {
  name: ToolName;
  label: string;
  /** Under its icon, if the label is too long for that. */
  short?: string;
  key: string;
  icon: LucideIcon;
  begin: Tool;
};

export const TOOLS: readonly Entry[] = [
  { name: 'look', label: t('Look'), key: 'V', icon: Hand, begin: look },
  { name: 'brush', label: t('Brush'), key: 'B', icon: Brush, begin: brush },
  { name: 'fill', label: t('Fill'), key: 'F', icon: PaintBucket, begin: fill },
  { name: 'line', label: t('Line'), key: 'L', icon: Slash, begin: straightLine },
  { name: 'erase', label: t('Erase'), key: 'E', icon: Eraser, begin: eraser },
  {
    name: 'hexside',
    label: t('Rivers and roads'),
    short: t('Rivers'),
    key: 'R',
    icon: Route,
    begin: hexside,
  },
  { name: 'settlement', label: t('Settlement'), key: 'T', icon: Castle, begin: settlement },
  { name: 'realm', label: t('Realm'), key: 'K', icon: Crown, begin: realm },
  { name: 'symbol', label: t('Symbol'), key: 'Y', icon: Landmark, begin: symbol },
  { name: 'label', label: t('Label'), key: 'A', icon: Type, begin: label },
  { name: 'note', label: t('Note'), key: 'N', icon: StickyNote, begin: note },
  { name: 'select', label: t('Select'), key: 'S', icon: SquareDashed, begin: select },
  { name: 'pick', label: t('Pick'), key: 'I', icon: Pipette, begin: pick },
  { name: 'ruler', label: t('Ruler'), key: 'M', icon: Ruler, begin: ruler },
  { name: 'secrets', label: t('Secrets'), key: 'H', icon: EyeOff, begin: veil },
  { name: 'party', label: t('Party'), key: 'P', icon: Flag, begin: party },
  { name: 'guide', label: t('Guide image'), short: t('Guide'), key: 'G', icon: Image, begin: moveGuide },
];

/** Works the tool that is picked, for the pointer and the keyboard alike. */
export class ToolController {
  readonly #editor: Editor;
  #stroke: Stroke | undefined;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  get busy(): boolean {
    return this.#stroke !== undefined;
  }

  tap(at: Point, adds = false): void {
    this.#start(at, adds);
    this.finish(false);
  }

  /** Returns false if the tool does nothing with a drag. */
  begin(at: Point, adds = false): boolean {
    if (!this.#start(at, adds).reach) this.cancel();
    return this.busy;
  }

  reach(at: Point): void {
    this.#editor.pointer.value = at;
    this.#stroke?.reach?.(at);
  }

  finish(moved = true): void {
    this.#stroke?.finish?.(moved);
    this.#editor.history.commit();
    this.#end();
  }

  cancel(): void {
    this.#editor.history.cancel();
    this.#end();
  }

  #start(at: Point, adds: boolean): Stroke {
    this.finish();
    const tool = TOOLS.find(({ name }) => name === this.#editor.tool.peek())!;
    return (this.#stroke = tool.begin(this.#editor, at, adds));
  }

  #end(): void {
    this.#stroke?.end?.();
    this.#stroke = undefined;
  }
}
