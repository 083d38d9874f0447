// Moves a scenario to another area, and asks first if that would lose anything.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { translated, t } from '../../../../../core/language.ts';
import { listed, sentences, withCommas } from '../../../../../core/words.ts';
import type { Hex } from '../../../../../kits/hex/index.ts';
import { AreaPicker } from '../../../../../maps/ui/table/area-picker.tsx';
import { Confirm } from '../../../../../ui/widgets/confirm.tsx';
import type { Scenario } from '../../../rules/scenario.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { GOLD } from '../../paint/colours.ts';
import { unitName } from '../../words.ts';
import type { Editor } from '../state/editor.ts';
import { emptied, isBare, onMap } from '../state/edits.ts';
import { lossesBetween } from '../state/mending.ts';
import type { Excerpt } from '../../../../../maps/frozen/source.ts';
import type { Dot } from '../../../../../maps/ui/table/area.tsx';

const MOST_NAMED = 6;

export function MapDialog({ editor }: { editor: Editor }): VNode {
  const scenario = editor.scenario.value;
  const bare = useMemo(() => isBare(scenario), [scenario]);
  const [question, setQuestion] = useState<{ text: string; next: Scenario }>();

  function use({ map, source }: Excerpt, shift: Hex | undefined): void {
    const moved = onMap(scenario, { map, source, shift: shift ?? { x: 0, y: 0 } });
    if (bare)
      return commit(shift && moved.dropped.units.length === 0 ? moved.scenario : emptied(moved.scenario));
    const lost = [...trimmedAreas(scenario, moved.scenario), ...lossesBetween(scenario, moved.scenario)];
    const text = sentences(
      !shift && t('This is other ground, so what is on the board keeps only its hex numbers.'),
      droppedWords(scenario, moved.dropped),
      lost.length > 0 && t('The rules would lose {lost}.', { lost: listed(lost) }),
      moved.scenario.units.length + moved.dropped.units.length > scenario.units.length &&
        t('A side that is left with no unit gets a new one.'),
    );
    if (text) setQuestion({ text, next: moved.scenario });
    else commit(moved.scenario);
  }

  function commit(next: Scenario): void {
    if (editor.change(next)) editor.open(undefined);
  }

  return (
    <>
      <AreaPicker
        maps={() => editor.bench.maps()}
        current={scenario}
        startsAfresh={editor.bench.cameFromMap && !scenario.source && bare}
        noun="scenario"
        dots={dotsOf(scenario)}
        onUse={use}
        onFault={(fault) => (editor.fault.value = fault ? { text: fault } : undefined)}
      />
      {question && (
        <Confirm
          title={t('Change the area?')}
          text={question.text}
          action={t('Change it')}
          onConfirm={() => commit(question.next)}
          onClose={() => setQuestion(undefined)}
        />
      )}
    </>
  );
}

function trimmedAreas(before: Scenario, after: Scenario): string[] {
  return (before.rules.areas ?? []).flatMap(({ name, hexes }, at) => {
    const left = after.rules.areas![at]!.hexes.length;
    return left < hexes.length
      ? [
          left === 0
            ? t('all of “{name}”', { name: translated(name) })
            : t('part of “{name}”', { name: translated(name) }),
        ]
      : [];
  });
}

function dotsOf({ objectives, units, sides }: Scenario): Dot[] {
  return [
    ...objectives.map(({ hex }) => ({ hex, radius: 0.42, colour: GOLD })),
    ...units.map(({ hex, side }) => ({ hex, radius: 0.26, colour: sides[side]!.colour })),
  ];
}

function droppedWords(
  scenario: Scenario,
  { units, objectives }: Pick<Scenario, 'units' | 'objectives'>,
): string {
  const some = (count: string, names: readonly string[]): string[] =>
    names.length === 0 ? [] : [names.length > MOST_NAMED ? count : `${count} (${withCommas(names)})`];
  const lost = [
    ...some(
      t('{count, plural, one {# unit} other {# units}}', { count: units.length }),
      units.map((unit) => unitName(scenario, unit)),
    ),
    ...some(
      t('{count, plural, one {# objective} other {# objectives}}', { count: objectives.length }),
      objectives.map(({ hex }) => lookupOf(scenario.map).placeName(hex)),
    ),
  ];
  return lost.length > 0
    ? t('{lost} would be dropped, being outside it or on barred ground.', { lost: listed(lost) })
    : '';
}
