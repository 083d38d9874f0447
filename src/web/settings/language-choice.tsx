import type { VNode } from 'preact';
import { catalogue, language, t } from '../../core/language.ts';
import { capitalised } from '../../core/words.ts';
import { Select } from '../../ui/widgets/fields.tsx';
import { canReload } from '../base/page/missing-parts.ts';
import { notify } from '../base/page/notify.ts';
import { changeSettings, settings } from '../base/storage/settings.ts';

/** Each language goes by its own name for itself, so that whoever has lost their way can find it. */
export function LanguageChoice(): VNode {
  const languages = (catalogue?.languages ?? []).map((tag): [string, string] => [
    tag,
    capitalised(new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag),
  ]);
  return (
    <>
      <Select
        label={t('Language')}
        choices={[['', t('Automatic')], ...languages]}
        value={settings.value.language}
        onChange={(chosen) => {
          changeSettings({ language: chosen });
          // A page takes its words as it loads.
          if (canReload()) location.reload();
          else
            notify(t('Export what is not being saved. Then reload the page to change the language.'), {
              kind: 'lasting',
            });
        }}
      />
      {language !== 'en' && (
        <small>{t('The translations were written by a language model, and may have mistakes.')}</small>
      )}
    </>
  );
}
