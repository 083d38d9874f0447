import { LocateFixed, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../core/language.ts';
import { IconButton } from '../../../../ui/widgets/button.tsx';
import { newsInWords } from '../../../copies/news.ts';
import { namesInWords } from '../../../copies/words.ts';
import type { Editor } from '../state/editor.ts';
import './news.css';

const MOST_LINES = 5;

/** What a merge brought. Its hexes are marked on the map for as long as this shows. */
export function NewsReport({ editor }: { editor: Editor }): VNode | null {
  const news = editor.news.value;
  if (!news) return null;
  const lines = newsInWords(editor.map, news);
  const places = [...news.hexes].flatMap(([layer, hexes]) => {
    const hex = hexes.find((each) => editor.has(each));
    return hex ? { layer, hex } : [];
  });

  /** Each press goes on to the next layer. */
  function show(): void {
    const last = places.findIndex(({ hex }) => hex === editor.sought.peek()?.hex);
    const { layer, hex } = places[(last + 1) % places.length]!;
    editor.bringIntoSight(hex, layer);
  }

  return (
    <div class="map-pill map-news user-text" role="status" aria-label={t('What came in')}>
      <div>
        <strong>{t('From {authors}', { authors: namesInWords(news.authors) })}</strong>
        <ul>
          {lines.slice(0, MOST_LINES).map((line) => (
            <li key={line}>{line}</li>
          ))}
          {lines.length > MOST_LINES && (
            <li>{t('and {count} more', { count: lines.length - MOST_LINES })}</li>
          )}
        </ul>
      </div>
      {places.length > 0 && <IconButton icon={LocateFixed} label={t('Show what came in')} onClick={show} />}
      <IconButton icon={X} label={t('Put the report away')} onClick={() => (editor.news.value = undefined)} />
    </div>
  );
}
