// What can be done to the selected pieces.
import {
  ArrowDownToLine,
  ArrowUpToLine,
  Eye,
  EyeOff,
  FlipHorizontal2,
  Footprints,
  type LucideIcon,
  RotateCcw,
  RotateCw,
  Shuffle,
  SquareDashedBottom,
  Tag,
  Trash2,
  VenetianMask,
} from 'lucide-preact';
import { t } from '../../../../core/language.ts';
import type { Input } from '../../rules/input.ts';
import { gridAt } from '../../rules/places.ts';
import { refuse } from '../../rules/moves/refuse.ts';
import type { Piece } from '../../rules/scene.ts';
import type { Controller } from './controller.ts';

export type Action = {
  readonly label: string;
  /** For a narrow button. */
  readonly short?: string;
  readonly icon: LucideIcon;
  /** Whether it would be allowed, and would change something. */
  readonly possible: boolean;
  readonly run: () => void;
};

type Name =
  | 'flip'
  | 'left'
  | 'right'
  | 'label'
  | 'mask'
  | 'reveal'
  | 'hide'
  | 'down'
  | 'top'
  | 'bottom'
  | 'mix'
  | 'trail'
  | 'remove';

export type Actions = Readonly<Record<Name, Action>>;

/** Undefined while nothing is selected. */
export function actionsOf(controller: Controller): Actions | undefined {
  const [selected, scene] = [controller.selected.value, controller.scene.value];
  const top = selected.at(-1);
  if (!top) return undefined;
  const handling = { pieces: selected.map(({ id }) => id), seen: scene.moves };
  const action = (label: string, icon: LucideIcon, input: Input, matters = true): Action => ({
    label,
    icon,
    possible: matters && controller.canAct.value && refuse(scene, input) === undefined,
    run: () => void controller.send(input),
  });
  const any = (test: (piece: Piece) => boolean): boolean => selected.some(test);
  const cover = (label: string, icon: LucideIcon, how: 'masked' | 'hidden' | 'down'): Action =>
    action(
      label,
      icon,
      { type: 'cover', ...handling, cover: how },
      any((piece) => piece.cover !== how),
    );
  const by = turnStep(controller, top);
  const isStacked =
    top.board === null || controller.stackAt({ ...top, board: top.board }).length > selected.length;
  return {
    flip: action(t('Flip'), FlipHorizontal2, { type: 'flip', ...handling }),
    left: action(t('Turn left'), RotateCcw, { type: 'turn', ...handling, by: -by }),
    right: { ...action(t('Turn right'), RotateCw, { type: 'turn', ...handling, by }), short: t('Turn') },
    label: {
      ...action(t('Label'), Tag, { type: 'label', ...handling, text: '' }),
      run: () => (controller.dialog.value = 'label'),
    },
    mask: cover(t('Mask'), VenetianMask, 'masked'),
    reveal: action(t('Reveal'), Eye, { type: 'reveal', ...handling }),
    hide: cover(t('Hide'), EyeOff, 'hidden'),
    down: cover(t('Face down'), SquareDashedBottom, 'down'),
    top: action(t('To the top'), ArrowUpToLine, { type: 'restack', ...handling, to: 'top' }, isStacked),
    bottom: action(
      t('To the bottom'),
      ArrowDownToLine,
      { type: 'restack', ...handling, to: 'bottom' },
      isStacked,
    ),
    mix: action(t('Mix up'), Shuffle, { type: 'mix', ...handling }),
    trail: action(
      t('Clear trail'),
      Footprints,
      { type: 'clear-trails', pieces: handling.pieces },
      any(({ trail }) => trail !== undefined),
    ),
    remove: action(t('Remove'), Trash2, { type: 'remove', ...handling }),
  };
}

/** In degrees: to the next side of its cell. */
function turnStep(controller: Controller, piece: Piece): number {
  if (piece.board === null || controller.layout.shown(piece).look.face.shape === 'card') return 90;
  const grid = gridAt(controller.boardOf(piece.board), piece);
  return grid?.type === 'hex' ? 60 : 45;
}
