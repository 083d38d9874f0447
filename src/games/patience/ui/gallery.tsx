import { render, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { translated, t } from '../../../core/language.ts';
import type { RuleFile } from '../../../kits/cards/rule-file/rule-file.ts';
import { type Level, rulesOf } from '../../../kits/cards/ruled-level.ts';
import { NEW_DEALS } from '../../../kits/cards/solving.ts';
import { USUAL_APPEARANCE } from '../../../ui/cards/look/appearance.ts';
import { SOURCE_NAMES } from '../../../ui/cards/words/names.ts';
import { TablePicture } from '../../../ui/cards/picture.tsx';
import type { Cleanup } from '../../../ui/contract.ts';
import type { Extent } from '../../../ui/viewport/camera.ts';
import { sampleScene } from './sample.ts';
import './gallery.css';

const THUMBNAIL: Extent = { width: 600, height: 450 };

type PictureProps = {
  readonly rules: RuleFile;
  readonly size?: Extent;
  readonly label?: string;
  readonly felt?: string;
};

export function DealPicture({
  rules,
  size = THUMBNAIL,
  label,
  felt = USUAL_APPEARANCE.felt,
}: PictureProps): VNode {
  const picture = useMemo(() => {
    const scene = sampleScene(rules);
    return (
      scene && (
        <TablePicture
          scene={scene}
          size={size}
          appearance={{ ...USUAL_APPEARANCE, felt }}
          {...(label && { label })}
        />
      )
    );
  }, [rules, size.width, size.height, label, felt]);
  return (
    picture ?? <div class="card-picture" data-felt={felt} style={{ aspectRatio: size.width / size.height }} />
  );
}

/** The page lists the games, so only other deals of the present one are offered here. */
export function dealChooser(host: HTMLElement, level: Level, begin: (level: Level) => void): Cleanup {
  const name = shownWords(level).name;
  render(
    <div class="deal-choices" role="group" aria-label={t('A deal of {name}', { name })}>
      <p class="user-text">
        <strong>{name}</strong> <small>{t('Easy, medium and hard deals can be won.')}</small>
      </p>
      {NEW_DEALS.map((source) => (
        <button
          key={source}
          class="button plain"
          type="button"
          aria-current={source === level.source}
          onClick={() => begin({ ...level, source })}
        >
          {SOURCE_NAMES[source]}
        </button>
      ))}
    </div>,
    host,
  );
  return () => render(null, host);
}

/** A built-in game's name and line are translated, and a player's own are not. */
export function shownWords(level: Level): Pick<RuleFile, 'name' | 'about'> {
  const { name, about } = rulesOf(level);
  return typeof level.rules === 'string'
    ? { name: translated(name), about: translated(about) }
    : { name, about };
}

/** Games of one family share a felt. */
const FELTS = { suits: 'green', 'whole-suits': 'wine', 'one-pile': 'blue', pairs: 'walnut' };

export function thumbnailOf(level: Level): VNode {
  const rules = rulesOf(level);
  return <DealPicture rules={rules} felt={FELTS[rules.foundations.kind]} />;
}
