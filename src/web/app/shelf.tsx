// The home page's games, and under them its ways to the designers.
import { BookOpen, Earth, LayoutGrid, MapIcon, PencilRuler, Play, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../core/language.ts';
import type { GameBox } from '../../ui/contract.ts';
import { rich } from '../../ui/rich.tsx';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { createAddress, EUROPE_MAP, gameAddress, levelsAddress, MAPS, NEW_MAP } from '../base/addresses.ts';
import type { Summary } from '../base/storage/saved-play.ts';
import mapsPicture from './maps.jpg';
import './shelf.css';

type Boxes = { readonly boxes: readonly GameBox[] };

export function Shelf({ boxes, unfinished }: Boxes & { readonly unfinished: readonly Summary[] }): VNode {
  return (
    <ul class="shelf">
      {boxes.map(({ id, title, blurb, picture }) => (
        <Box
          key={id}
          title={title}
          blurb={blurb}
          picture={picture}
          label={t('Play {title}', { title })}
          href={gameAddress('play', id)}
        >
          {unfinished.some(({ game }) => game === id) && <span class="box-begun">{t('In progress')}</span>}
          <div class="buttons">
            <span class="box-play">
              <Play size={16} fill="currentColor" />
            </span>
            <IconButton
              icon={Trophy}
              label={t('Scores in {title}', { title })}
              href={gameAddress('scores', id)}
            />
            <IconButton
              icon={BookOpen}
              label={t('How to play {title}', { title })}
              href={gameAddress('help', id)}
            />
          </div>
        </Box>
      ))}
      <Box
        title={t('Hex maps')}
        blurb={t('Map any place on Earth, or invent one. Then print it.')}
        picture={mapsPicture}
        href={MAPS}
      >
        <div class="buttons">
          <span class="box-play">
            <MapIcon size={18} />
          </span>
        </div>
      </Box>
    </ul>
  );
}

type BoxProps = Pick<GameBox, 'title' | 'blurb' | 'picture'> & {
  readonly label?: string;
  readonly href: string;
  readonly children: ComponentChildren;
};

function Box({ title, blurb, picture, label, href, children }: BoxProps): VNode {
  return (
    <li class="box">
      <img src={picture} alt="" width={400} height={300} />
      <h2>
        <a href={href} aria-label={label}>
          {title}
        </a>
      </h2>
      <p class="soft">{blurb}</p>
      {children}
    </li>
  );
}

export function Workshop({ boxes }: Boxes): VNode {
  const unseen = <span class="unseen" />;
  return (
    <section class="workshop" aria-labelledby="workshop">
      <h2 id="workshop">{t('Make your own')}</h2>
      <ul>
        {boxes.map(({ id, title, picture, designer }) => {
          if (!designer) return null;
          const [list, create] = designer.buttons ?? [t('Load level'), t('Create level')];
          return (
            <li key={id}>
              <img src={picture} alt="" width={40} height={40} />
              <strong>{title}</strong>
              <Button icon={LayoutGrid} look="quiet" href={levelsAddress(id)}>
                {rich('{action} <unseen>in {title}</unseen>', { action: list, unseen, title })}
              </Button>
              <Button icon={PencilRuler} look="quiet" href={createAddress(id)}>
                {rich('{action} <unseen>for {title}</unseen>', { action: create, unseen, title })}
              </Button>
            </li>
          );
        })}
        <li>
          <img src={mapsPicture} alt="" width={40} height={40} />
          <strong>{t('Hex maps')}</strong>
          <Button icon={Earth} look="quiet" href={EUROPE_MAP}>
            {t('Europe')}
          </Button>
          <Button icon={PencilRuler} look="quiet" href={NEW_MAP}>
            {t('New map')}
          </Button>
        </li>
      </ul>
    </section>
  );
}
