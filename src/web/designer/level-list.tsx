import { Globe, LibraryBig, PencilRuler, Trash2, Trophy } from 'lucide-preact';
import type { ComponentProps, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game } from '../../core/contract.ts';
import { type Json, sameJson } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import type { GameUi } from '../../ui/contract.ts';
import { nounOf, shownName } from '../../ui/designed/words.ts';
import type { Workshop } from '../../ui/designer.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Choice } from '../../ui/widgets/fields.tsx';
import { createAddress, LIBRARY } from '../base/addresses.ts';
import { hasServer } from '../base/host.ts';
import { OpenFileButton } from '../base/page/open-file-button.tsx';
import { PublishDialog } from '../library/publish-dialog.tsx';
import { highScores } from '../play/records/records.ts';
import type { Site } from '../base/site.ts';
import { settings } from '../base/storage/settings.ts';
import { usePlays } from '../base/storage/play-store.ts';
import { deleteLevel, type Listed, listLevels, tableOfLevel } from '../play/levels/listing.ts';
import { Preview } from '../play/levels/preview.tsx';
import './level-list.css';

const PREVIEW_WIDTH = 150;
const BADGES = { 'built-in': t('DEFAULT'), own: t('YOURS'), draft: t('DRAFT') };

type Props = {
  readonly site: Site;
  readonly game: Game;
  readonly ui: GameUi;
  readonly workshop: Workshop;
  readonly current: Json;
  /** The ids of built-in levels that are shown elsewhere. */
  readonly omit?: ReadonlySet<string> | undefined;
  /** The button that starts a new level. Only a list that has one leads to the library too. */
  readonly create?: VNode;
  /** In a designer, drafts are listed too. */
  readonly designing?: boolean;
  readonly onDeleted?: (level: Json) => void;
  readonly onChoose: (level: Json, listed: Listed) => void;
};

/** A game's levels, each with its picture and its record. */
export function LevelList({
  site,
  game,
  ui,
  workshop,
  current,
  omit,
  create,
  designing,
  onDeleted,
  onChoose,
}: Props): VNode {
  const revision = site.levels.revision.value;
  const [isLoaded, setLoaded] = useState(false);
  useLayoutEffect(() => void site.levels.load(game.id).then(() => setLoaded(true)), [game, site]);
  const listed = useMemo(
    () => (isLoaded ? listLevels(game, site.levels, omit) : []),
    [game, site, omit, isLoaded, revision],
  );
  const [filter, setFilter] = useState<'all' | 'own'>('all');
  const [publishing, setPublishing] = useState<Listed>();
  const hasLibrary = create !== undefined && hasServer();
  const list = useRef<HTMLUListElement>(null);
  const plays = usePlays(site.plays, game.id) ?? [];

  function recordOf(level: Json): string | undefined {
    const [best] = highScores(plays, tableOfLevel(game, level));
    return best && settings.value.statistics ? ui.brief(best) : undefined;
  }

  function remove(entry: Listed): void {
    list.current?.focus();
    void deleteLevel(game, site.levels, entry);
    onDeleted?.(entry.level);
  }

  const offered = listed.filter(({ kind }) => designing || kind !== 'draft');
  const own = offered.filter(({ kind }) => kind !== 'built-in');
  // A gallery is in no order, so the player's own come first.
  const all = workshop.gallery ? [...new Set([...own, ...offered])] : offered;
  const saved = own.filter(({ kind }) => kind === 'own').length;
  const nameOf = ({ level }: Listed): string => shownName(workshop.nameOf(level));
  return (
    <>
      <div class="buttons level-sources" hidden={!create}>
        {create}
        {hasLibrary && (
          <Button icon={LibraryBig} href={`${LIBRARY}#game=${game.id}`}>
            {t('Library')}
          </Button>
        )}
      </div>
      {own.length > 0 && own.length < offered.length && (
        <Choice
          label={t('Show')}
          choices={[
            [
              'all',
              t('{noun, select, game {All games} table {All tables} other {All levels}}', {
                noun: nounOf(workshop),
              }),
            ],
            ['own', saved > 0 ? t('Yours ({saved})', { saved }) : t('Yours')],
          ]}
          value={filter}
          onChange={setFilter}
        />
      )}
      <ul
        ref={list}
        class={workshop.gallery ? 'level-list gallery' : 'level-list'}
        aria-label={workshop.gallery ? t('Games') : t('Levels')}
        tabIndex={-1}
      >
        {(filter === 'own' && own.length > 0 ? own : all).map((entry) => (
          <li key={`${entry.kind} ${entry.id}`}>
            <button
              type="button"
              aria-current={sameJson(entry.level, current)}
              onClick={() => onChoose(entry.level, entry)}
            >
              <Preview workshop={workshop} level={entry.level} width={PREVIEW_WIDTH} />
              {!(workshop.gallery && entry.kind === 'built-in') && (
                <span class={`badge ${entry.kind}`}>{BADGES[entry.kind]}</span>
              )}{' '}
              <strong>{nameOf(entry)}</strong> <small>{workshop.detailOf?.(entry.level)}</small>{' '}
              <Record text={recordOf(entry.level)} />
            </button>
            {entry.kind === 'own' && hasLibrary && (
              <span class="level-publish">
                <IconButton
                  icon={Globe}
                  label={t('Publish {name}', { name: nameOf(entry) })}
                  onClick={() => setPublishing(entry)}
                />
              </span>
            )}
            {entry.kind !== 'built-in' && (
              <Delete name={nameOf(entry)} isDraft={entry.kind === 'draft'} onDelete={() => remove(entry)} />
            )}
          </li>
        ))}
      </ul>
      {publishing && (
        <PublishDialog
          site={site}
          game={game}
          workshop={workshop}
          level={publishing.level}
          remixOf={site.levels.get(publishing.id)?.remixOf}
          onPlay={designing ? undefined : () => onChoose(publishing.level, publishing)}
          onClose={() => setPublishing(undefined)}
        />
      )}
    </>
  );
}

function Record({ text }: { text: string | undefined }): VNode | null {
  return text === undefined ? null : (
    <small class="record">
      <Trophy size={14} role="img" aria-label={t('Record:')} /> {text}
    </small>
  );
}

type DeleteProps = { name: string; isDraft: boolean; onDelete: () => void };

function Delete({ name, isDraft, onDelete }: DeleteProps): VNode {
  const question = isDraft ? t('Delete the draft “{name}”?', { name }) : t('Delete “{name}”?', { name });
  /** Undefined until it has first been pressed. */
  const [asking, setAsking] = useState<boolean>();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (asking === undefined) return;
    box.current?.querySelector('button')?.focus();
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [asking]);
  if (!asking)
    return (
      <div ref={box}>
        <IconButton icon={Trash2} label={t('Delete {name}', { name })} onClick={() => setAsking(true)} />
      </div>
    );
  return (
    <div ref={box} class="level-asking" role="group" aria-label={question}>
      <p class="user-text">{question}</p>
      <Button onClick={() => setAsking(false)}>{t('Keep')}</Button>
      <Button look="primary" onClick={onDelete}>
        {t('Delete')}
      </Button>
    </div>
  );
}

/** A table's list of levels. Games without a workshop never load it. */
export function DesignedLevels(props: Omit<ComponentProps<typeof LevelList>, 'create'>): VNode {
  const create = (
    <>
      <Button icon={PencilRuler} href={createAddress(props.game.id)}>
        {t('{noun, select, game {Create game} table {Create table} other {Create level}}', {
          noun: nounOf(props.workshop),
        })}
      </Button>
      <OpenFileButton site={props.site} />
    </>
  );
  return <LevelList {...props} create={create} />;
}
