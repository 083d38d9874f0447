import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { hexAt } from '../../../kits/hex/index.ts';
import { keepFocus } from '../../../ui/keep-focus.ts';
import { addMapView } from './view/map-view.ts';
import type { Editor } from './state/editor.ts';
import type { MapView } from './view/keys.ts';
import { ClashCount, ClashList } from './panels/clashes.tsx';
import { Inspector } from './panels/inspector.tsx';
import { NewsReport } from './panels/news.tsx';
import { Palette, ToolRail } from './panels/palette.tsx';
import { SecretNotices } from './panels/secrets.tsx';
import { VariantStrip } from './panels/variants.tsx';
import { hexWords, measureWords } from './state/words.ts';
import './panels/parts.css';
import './board.css';

/** Its children go under the strip of variants. */
type Props = { editor: Editor; onSight: (sight: MapView) => void; children?: ComponentChildren };

/** The map with its tools: all that goes inside the designer's frame. */
export function MapBoard({ editor, onSight, children }: Props): VNode {
  const board = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const sight = useRef<MapView>(null);
  const focus = (): void =>
    host.current?.querySelector<HTMLElement>('[role="application"]')?.focus({ focusVisible: false });
  useLayoutEffect(() => {
    const ended = new AbortController();
    sight.current = addMapView(host.current!, editor, ended.signal, sight.current ?? undefined);
    onSight(sight.current);
    focus();
    return () => ended.abort();
  }, [editor, JSON.stringify(editor.meta.value.bounds)]);

  useLayoutEffect(() => keepFocus(board.current!, focus), []);

  /** The keys belong to the map, and a press on it to get them back would paint. */
  function clicked({ detail, target }: MouseEvent): void {
    const choices = ':is(.map-tools, .map-palette, .map-strip) :is(button, [type="radio"]):not(dialog *)';
    if (detail > 0 && target instanceof Element && target.closest(choices)) focus();
  }

  return (
    <div ref={board} class="map-editor" onClickCapture={clicked}>
      <ToolRail editor={editor} />
      <div class="map-stage">
        <div class="map-view" ref={host} />
        <VariantStrip editor={editor}>
          {children}
          <SecretNotices editor={editor} />
          <ClashCount editor={editor} />
          <NewsReport editor={editor} />
        </VariantStrip>
        <Readout editor={editor} />
      </div>
      <ClashList editor={editor} />
      <Inspector editor={editor} sight={sight} onDone={focus} />
      <Palette editor={editor} />
    </div>
  );
}

function Readout({ editor }: { editor: Editor }): VNode {
  const [sheet, measure, pointer] = [editor.sheet.value, editor.measure.value, editor.pointer.value];
  const selected = editor.selection.value.length;
  const hex = pointer && hexAt(sheet.layout, pointer);
  const text =
    (measure && measureWords(editor.meta.value, ...measure)) ??
    (selected > 0
      ? t('{count, plural, one {# hex} other {# hexes}} selected', { count: selected })
      : undefined) ??
    (hex && editor.has(hex) && editor.revision.value >= 0 ? hexWords(sheet, hex) : undefined);
  return (
    <p class="map-pill map-readout" hidden={text === undefined}>
      {text}
    </p>
  );
}
