import type { VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import { Choice, Switch } from '../../../../../ui/widgets/fields.tsx';
import { type Group, LONGEST_SLIDE, PERIODS, WIDEST_SWING } from '../../../rules/groups.ts';
import { FIELD } from '../../../rules/objects.ts';
import { animate } from '../actions.ts';
import type { Editor } from '../editor.ts';
import { type Motion, movable } from '../draft/motion.ts';
import { PanelFrame } from './panel.tsx';
import { type Range, Slider } from './slider.tsx';

type Dial = 'period' | 'angle' | 'x' | 'y' | 'dx' | 'dy';

function dialsOf({ motion }: Group): (readonly [Dial, string, Range])[] {
  const period = ['period', t('Seconds'), PERIODS] as const;
  const slide = { least: -LONGEST_SLIDE, most: LONGEST_SLIDE };
  if (motion === 'slide') return [period, ['dx', t('Across'), slide], ['dy', t('Down'), slide]];
  const pivot = [
    ['x', t('Pivot across'), { least: 0, most: FIELD.width }],
    ['y', t('Pivot down'), { least: 0, most: FIELD.height }],
  ] as const;
  const swing = ['angle', t('Degrees'), { least: -WIDEST_SWING, most: WIDEST_SWING }] as const;
  return motion === 'swing' ? [period, swing, ...pivot] : [period, ...pivot];
}

function readingOf(group: Partial<Record<Dial, number>>, dial: Dial): number {
  return group[dial] ?? 0;
}

/** How the selection moves. On a phone it takes the place of the tools, so that the whole motion can be watched. */
export function MotionPanel({ editor }: { editor: Editor }): VNode | null {
  const [plan, selection, number] = [editor.plan.value, editor.selection.value, editor.steered.value];
  if (editor.tool.value !== 'motion' || selection.length === 0) return null;
  const group = number === undefined ? undefined : editor.shown.value.groups.get(number);
  const objects = selection.map((key) => plan.objects.get(key)!);
  const isStill = objects.every((object) => object.group === undefined);
  return (
    <PanelFrame label={t('Motion')} place="motion" onClose={() => editor.clear()}>
      {movable(plan, selection).length === 0 ? (
        <p>{t('Portals do not move.')}</p>
      ) : (
        <Choice<Motion | 'still' | 'mixed'>
          label={t('How it moves')}
          choices={[
            ['still', t('Still')],
            ['orbit', t('Orbit')],
            ['swing', t('Swing')],
            ['slide', t('Slide')],
          ]}
          value={group?.motion ?? (isStill ? 'still' : 'mixed')}
          onChange={(motion) =>
            animate(editor, motion === 'still' || motion === 'mixed' ? undefined : motion)
          }
        />
      )}
      {number !== undefined && group && <Dials editor={editor} number={number} group={group} />}
    </PanelFrame>
  );
}

function Dials({ editor, number, group }: { editor: Editor; number: number; group: Group }): VNode {
  return (
    <>
      {group.motion === 'orbit' && (
        <Switch
          label={t('Clockwise')}
          on={group.clockwise}
          onChange={(clockwise) => {
            editor.steer(number, { ...group, clockwise });
            editor.finish();
          }}
        />
      )}
      {dialsOf(group).map(([dial, label, range]) => (
        <Slider
          key={dial}
          label={label}
          range={range}
          value={readingOf(group, dial)}
          onSlide={(value) => {
            editor.steer(number, { ...editor.plan.peek().groups.get(number)!, [dial]: value });
            return readingOf(editor.shown.peek().groups.get(number)!, dial);
          }}
          onDone={() => editor.finish()}
        />
      ))}
    </>
  );
}
