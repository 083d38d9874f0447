// Picks a map, a variant and an area of it.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../../../core/bad-input.ts';
import { counted } from '../../../../../core/words.ts';
import type { Bounds, Hex } from '../../../../../kits/hex/index.ts';
import type { HexMap } from '../../../../../maps/document/hex-map.ts';
import type { LentMap } from '../../../../../ui/designer.ts';
import { Confirm } from '../../../../../ui/widgets/confirm.tsx';
import { Select } from '../../../../../ui/widgets/fields.tsx';
import { listed, sentence } from '../../../../../ui/words.ts';
import { freezeMap } from '../../../../../maps/frozen/freeze.ts';
import type { Scenario, Source } from '../../../rules/scenario.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { unitName } from '../../words.ts';
import type { Editor } from '../state/editor.ts';
import { emptied, isBare, onMap } from '../state/edits.ts';
import { cornerOn, homeOf, markOf } from '../../../../../maps/frozen/source.ts';
import { Area } from '../../../../../maps/ui/table/area-picker.tsx';

/** In the list of maps, the piece that the scenario holds. It can be trimmed where the original is not to be had. */
const OWN_COPY = '';
const ORIGIN: Hex = { x: 0, y: 0 };
const MOST_NAMED = 6;
const HINT = 'Drag to mark the area, or press to move it.';

export function MapSheet({ editor }: { editor: Editor }): VNode {
  const [lent, setLent] = useState<readonly LentMap[]>();
  useEffect(() => void editor.bench.maps().then(setLent, (error: unknown) => fail(editor, error)), []);
  return lent ? <Choices editor={editor} lent={lent} /> : <div class="war-map war-area" />;
}

function Choices({ editor, lent }: { editor: Editor; lent: readonly LentMap[] }): VNode {
  const scenario = editor.scenario.peek();
  const bare = useMemo(() => isBare(scenario), [scenario]);
  const isNew = editor.bench.cameFromMap && !scenario.source && bare;
  const home = useMemo(() => (isNew ? lent[0] : homeOf(scenario, lent)), []);
  const [chosen, setChosen] = useState(home);
  const [wanted, setWanted] = useState(isNew ? home?.variant : scenario.source?.variant);
  const [question, setQuestion] = useState<{ text: string; next: Scenario }>();
  const map = useMap(editor, chosen);

  const variants = map?.variants ?? [];
  const variant =
    variants.find(({ id }) => id === wanted) ??
    variants.find(({ name }) => scenario.map.title.endsWith(`, ${name}`)) ??
    variants[0];
  const sheet = chosen ? map?.sheet(variant?.id) : lookupOf(scenario.map).sheet;
  // The place is the same in every variant.
  const corner = useMemo(
    () => (chosen ? sheet && cornerOn(scenario, sheet, markOf(chosen)) : ORIGIN),
    [chosen, map, scenario],
  );

  function sourceOf({ left, top }: Bounds): Source | undefined {
    if (chosen) return { map: markOf(chosen), variant: variant?.id ?? '', left, top };
    const { source } = scenario;
    return source && { ...source, left: source.left + left, top: source.top + top };
  }

  function use(area: Bounds): void {
    try {
      const shift = corner ? { x: corner.x - area.left, y: corner.y - area.top } : ORIGIN;
      const moved = onMap(scenario, { map: freezeMap(sheet!, area), source: sourceOf(area), shift });
      if (bare)
        return commit(corner && moved.dropped.units.length === 0 ? moved.scenario : emptied(moved.scenario));
      const text = [
        !corner && 'This is other ground, so what is on the board keeps only its hex numbers.',
        droppedWords(scenario, moved.dropped),
        moved.scenario.units.length + moved.dropped.units.length > scenario.units.length &&
          'A side that is left with no unit gets a new one.',
      ]
        .filter(Boolean)
        .join(' ');
      if (text) setQuestion({ text, next: moved.scenario });
      else commit(moved.scenario);
    } catch (error) {
      fail(editor, error);
    }
  }

  function commit(next: Scenario): void {
    if (editor.change(next)) editor.sheet.value = undefined;
  }

  return (
    <>
      <div class="war-pairs">
        <Select
          label="Map"
          choices={[...lent.map(({ id, title }) => [id, title] as const), [OWN_COPY, 'This scenario’s copy']]}
          value={chosen?.id ?? OWN_COPY}
          onChange={(id) => setChosen(lent.find((each) => each.id === id))}
        />
        {chosen && (
          <Select
            label="Variant"
            choices={variants.map(({ id, name }) => [id, name] as const)}
            value={variant?.id ?? ''}
            onChange={setWanted}
          />
        )}
      </div>
      {sheet ? (
        <Area
          key={chosen?.id}
          sheet={sheet}
          scenario={scenario}
          corner={corner}
          note={
            home || chosen
              ? `${HINT} The scenario keeps its own copy, whatever becomes of the map.`
              : `Its map is not on this device, so its own copy can only be trimmed. ${HINT}`
          }
          onUse={use}
        />
      ) : (
        <div class="war-map war-area" />
      )}
      {question && (
        <Confirm
          title="Change the area?"
          text={question.text}
          action="Change it"
          onConfirm={() => commit(question.next)}
          onClose={() => setQuestion(undefined)}
        />
      )}
    </>
  );
}

/** Undefined until that very map has been read. */
function useMap(editor: Editor, lent: LentMap | undefined): HexMap | undefined {
  const [opened, setOpened] = useState<{ lent: LentMap; map: HexMap }>();
  useEffect(() => {
    let isWanted = true;
    editor.fault.value = undefined;
    if (lent) {
      read(lent).then(
        (map) => isWanted && setOpened({ lent, map }),
        (error: unknown) => isWanted && fail(editor, error),
      );
    }
    return () => void (isWanted = false);
  }, [lent]);
  return opened?.lent === lent ? opened?.map : undefined;
}

async function read(lent: LentMap): Promise<HexMap> {
  const [{ readHexmap }, file] = await Promise.all([
    import('../../../../../maps/document/hexmap-file.ts'),
    lent.file(),
  ]);
  return readHexmap(file);
}

function fail(editor: Editor, error: unknown): void {
  editor.fault.value = sentence(`That map could not be used: ${messageOf(error)}`);
}

function droppedWords(
  scenario: Scenario,
  { units, objectives }: Pick<Scenario, 'units' | 'objectives'>,
): string {
  const some = (noun: string, names: readonly string[]): string[] =>
    names.length === 0
      ? []
      : [`${counted(names.length, noun)}${names.length > MOST_NAMED ? '' : ` (${names.join(', ')})`}`];
  const lost = [
    ...some(
      'unit',
      units.map((unit) => unitName(scenario, unit)),
    ),
    ...some(
      'objective',
      objectives.map(({ hex }) => lookupOf(scenario.map).placeName(hex)),
    ),
  ];
  return lost.length > 0 ? `${listed(lost)} would be dropped, being outside it or on barred ground.` : '';
}
