import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BadInput } from '../../core/bad-input.ts';
import type { Game } from '../../core/contract.ts';
import { type Json, sameJson } from '../../core/json.ts';
import { translated, t } from '../../core/language.ts';
import type { GameBox, Guide } from '../../ui/contract.ts';
import type { Workshop } from '../../ui/designer.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Select } from '../../ui/widgets/fields.tsx';
import { gameAddress, helpAddress } from '../base/addresses.ts';
import { notifyFault } from '../base/page/notify.ts';
import { Card, Page } from '../base/page/page.tsx';
import { Terms } from '../base/page/pairs.tsx';
import { goTo } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { quietly } from '../base/storage/local-storage.ts';
import { handedOver } from './live/handed-over.ts';
import { listLevels } from './levels/listing.ts';
import { Preview } from './levels/preview.tsx';
import { openChosen } from './live/requested.ts';
import { keysOf } from './frame/shortcuts.ts';
import './help-page.css';

export async function openHelp(site: Site, box: GameBox, fragment: URLSearchParams): Promise<VNode> {
  const [game, { guide, workshop }] = await Promise.all([site.loadGame(box.id), box.open()]);
  if (workshop?.gallery) {
    await site.levels.load(game.id);
    return (
      <GalleryHelp
        site={site}
        game={game}
        workshop={workshop}
        asked={levelAskedFor(game, fragment.get('level'))}
      />
    );
  }
  const play = (
    <Button icon={Play} look="primary" href={gameAddress('play', box.id)}>
      {t('Play')}
    </Button>
  );
  return (
    <Page title={t('How to play {title}', { title: box.title })} action={play}>
      <img class="help-picture" src={box.picture} alt="" />
      <GuideCards game={game} guide={guide} />
    </Page>
  );
}

/** By a built-in level's id, or written out. */
function levelAskedFor(game: Game, text: string | null): Json {
  const id = text ?? Object.keys(game.levels)[0]!;
  const raw: unknown = Object.hasOwn(game.levels, id) ? game.levels[id] : quietly(() => JSON.parse(id));
  if (raw === undefined) throw new BadInput(t('the address names no game here. It may have been cut short'));
  return game.parseLevel(raw);
}

type GalleryProps = { site: Site; game: Game; workshop: Workshop; asked: Json };

/** The rules of any one game of a gallery, or of one that the address brought. */
function GalleryHelp({ site, game, workshop, asked }: GalleryProps): VNode {
  const [level, setLevel] = useState(asked);
  useLayoutEffect(() => {
    if (level !== asked) history.replaceState(null, '', helpAddress(game.id, level));
  }, [level]);
  const guideOf = (one: Json): Guide => workshop.gallery!.guideOf(one);
  const isAsked = (one: Json): boolean =>
    workshop.nameOf(one) === workshop.nameOf(asked) && sameJson(guideOf(one), guideOf(asked));
  const [levels] = useState(() => {
    const kept = listLevels(game, site.levels).flatMap((listed) =>
      listed.kind === 'draft' ? [] : [listed.level],
    );
    const place = kept.findIndex(isAsked);
    return place < 0 ? [asked, ...kept] : kept.with(place, asked);
  });

  async function play(): Promise<void> {
    handedOver.opening = await openChosen(site, game, level);
    goTo(`${gameAddress('play', game.id)}#opened`);
  }

  const action = (
    <Button
      icon={Play}
      look="primary"
      onClick={() => void play().catch((error: unknown) => notifyFault(t('The deal failed'), error))}
    >
      {t('Play')}
    </Button>
  );
  return (
    <Page title={t('How to play {title}', { title: translated(workshop.nameOf(level)) })} action={action}>
      <section class="card help-game">
        <Preview workshop={workshop} level={level} width={320} />
        <div>
          <Select
            label={t('Game')}
            choices={levels.map((one, place) => [String(place), translated(workshop.nameOf(one))])}
            value={String(levels.indexOf(level))}
            onChange={(place) => setLevel(levels[Number(place)]!)}
          />
          <p class="soft user-text">{workshop.detailOf?.(level)}</p>
        </div>
      </section>
      <GuideCards game={game} guide={guideOf(level)} />
    </Page>
  );
}

function GuideCards({ game, guide }: { game: Game; guide: Guide }): VNode {
  return (
    <>
      <Card title={t('Rules')}>
        <p>
          <strong>{guide.aim}</strong>
        </p>
        <ol class="help-rules">
          {guide.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ol>
      </Card>
      <Card title={t('Controls')}>
        <h3>{t('Touch')}</h3>
        <Terms pairs={guide.touch} />
        <h3>{t('Mouse')}</h3>
        <Terms pairs={guide.mouse} />
        <h3>{t('Keyboard')}</h3>
        <Terms keys pairs={keysOf(guide, game.undo)} />
      </Card>
      <Card title={t('Glossary')}>
        <Terms pairs={guide.glossary} />
      </Card>
    </>
  );
}
