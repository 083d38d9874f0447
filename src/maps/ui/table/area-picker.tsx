// Picks a map, a variant and an area of it, and freezes that. It fills a dialog's body.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../core/bad-input.ts';
import { translated, t } from '../../../core/language.ts';
import type { Bounds, Hex } from '../../../kits/hex/index.ts';
import type { LentMap } from '../../../ui/designer.ts';
import { Select, Switch } from '../../../ui/widgets/fields.tsx';
import { sentence } from '../../../ui/words.ts';
import type { HexMap } from '../../document/hex-map.ts';
import { freezeMap } from '../../frozen/freeze.ts';
import { lookupOf } from '../../frozen/lookup.ts';
import type { MapSource } from '../../frozen/portable/frozen-map.ts';
import { cornerOn, type Excerpt, homeOf, markOf } from '../../frozen/source.ts';
import { Area, type Dot } from './area.tsx';
import './area-picker.css';

/** In the list of maps, the piece that the level holds. It can be trimmed where the original is not to be had. */
const OWN_COPY = '';
const ORIGIN: Hex = { x: 0, y: 0 };
const HINT = t('Drag to mark the area, or press to move it.');

type Props = {
  readonly maps: () => Promise<readonly LentMap[]>;
  /** Undefined while the level has no map. */
  readonly current: Excerpt | undefined;
  /** Opens on the first of the maps, and not on the one that `current` came from. */
  readonly startsAfresh: boolean;
  /** What the game calls a level, in small letters. */
  readonly noun: 'scenario' | 'table';
  readonly dots: readonly Dot[];
  /** `shift` takes a hex of the current map to the same ground on the next. Other ground has none. */
  readonly onUse: (next: Excerpt, shift: Hex | undefined) => void;
  /** A sentence to show, or undefined to take the last one away. */
  readonly onFault: (fault: string | undefined) => void;
};

export function AreaPicker(props: Props): VNode {
  const [lent, setLent] = useState<readonly LentMap[]>();
  useEffect(() => void props.maps().then(setLent, (error: unknown) => props.onFault(faultOf(error))), []);
  return lent ? <Choices {...props} lent={lent} /> : <div class="map-table area-map" />;
}

function Choices({
  lent,
  current,
  startsAfresh,
  noun,
  dots,
  onUse,
  onFault,
}: Props & { lent: readonly LentMap[] }): VNode {
  const home = useMemo(() => (startsAfresh || !current ? lent[0] : homeOf(current, lent)), []);
  const [chosen, setChosen] = useState(home);
  const [wanted, setWanted] = useState(startsAfresh ? home?.variant : current?.source?.variant);
  const opened = useMap(chosen, onFault);
  // A level is passed on to those who play it.
  const [withSecrets, setWithSecrets] = useState<LentMap>();
  const map = chosen === withSecrets ? opened?.whole : (opened?.players ?? opened?.whole);

  const variants = map?.variants ?? [];
  const variant =
    variants.find(({ id }) => id === wanted) ??
    variants.find(({ name }) => current?.map.title.endsWith(`, ${name}`)) ??
    variants[0];
  const sheet = chosen ? map?.sheet(variant?.id) : current && lookupOf(current.map).sheet;
  // The place is the same in every variant.
  const corner = useMemo(
    () => (chosen ? sheet && current && cornerOn(current, sheet, markOf(chosen)) : ORIGIN),
    [chosen, map, current],
  );

  function sourceOf({ left, top }: Bounds): MapSource | undefined {
    if (chosen) return { map: markOf(chosen), variant: variant?.id ?? '', left, top };
    const source = current?.source;
    return source && { ...source, left: source.left + left, top: source.top + top };
  }

  function use(area: Bounds): void {
    try {
      const shift = corner && { x: corner.x - area.left, y: corner.y - area.top };
      onUse({ map: freezeMap(sheet!, area), source: sourceOf(area) }, shift);
    } catch (error) {
      onFault(faultOf(error));
    }
  }

  return (
    <>
      <div class="area-choices">
        <Select
          label={t('Map')}
          choices={[
            ...lent.map(({ id, title }) => [id, title] as const),
            ...(current
              ? [
                  [
                    OWN_COPY,
                    t('{noun, select, table {This table’s copy} other {This scenario’s copy}}', { noun }),
                  ] as const,
                ]
              : []),
          ]}
          value={chosen?.id ?? OWN_COPY}
          onChange={(id) => setChosen(lent.find((each) => each.id === id))}
        />
        {chosen && (
          <Select
            label={t('Variant')}
            choices={variants.map(({ id, name }) => [id, translated(name)] as const)}
            value={variant?.id ?? ''}
            onChange={setWanted}
          />
        )}
      </div>
      {opened?.players && (
        <Switch
          label={t('With your secrets')}
          hint={t(
            'Whoever plays the {noun, select, table {table} other {scenario}} would see them. Without, it gets the players’ map.',
            { noun },
          )}
          on={chosen === withSecrets}
          onChange={(on) => setWithSecrets(on ? chosen : undefined)}
        />
      )}
      {sheet ? (
        <Area
          key={chosen?.id}
          sheet={sheet}
          current={current?.map}
          dots={dots}
          corner={corner}
          note={
            home || chosen
              ? t(
                  '{hint} The {noun, select, table {table} other {scenario}} keeps its own copy, whatever becomes of the map.',
                  { hint: HINT, noun },
                )
              : t('Its map is not on this device, so its own copy can only be trimmed. {hint}', {
                  hint: HINT,
                })
          }
          onUse={use}
        />
      ) : (
        <div class="map-table area-map" />
      )}
    </>
  );
}

/** `players` is there if the map has secrets. */
type Opened = { readonly whole: HexMap; readonly players: HexMap | undefined };

/** Undefined until that very map has been read. */
function useMap(lent: LentMap | undefined, onFault: Props['onFault']): Opened | undefined {
  const [opened, setOpened] = useState<{ lent: LentMap; map: Opened }>();
  useEffect(() => {
    let isWanted = true;
    onFault(undefined);
    if (lent) {
      read(lent).then(
        (map) => isWanted && setOpened({ lent, map }),
        (error: unknown) => isWanted && onFault(faultOf(error)),
      );
    }
    return () => void (isWanted = false);
  }, [lent]);
  return opened?.lent === lent ? opened?.map : undefined;
}

async function read(lent: LentMap): Promise<Opened> {
  const [{ readHexmap }, { hasSecrets, playersMap }, file] = await Promise.all([
    import('../../document/hexmap-file.ts'),
    import('../../document/shown.ts'),
    lent.file(),
  ]);
  const whole = readHexmap(file);
  return { whole, players: hasSecrets(whole) ? playersMap(whole) : undefined };
}

function faultOf(error: unknown): string {
  return sentence(t('That map could not be used: {error}', { error: messageOf(error) }));
}
