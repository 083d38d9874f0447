// The one inline script, the same in every page. A host may show a page as `play/mines` or as `play/mines/`,
// so no fixed relative address would always reach the site's files. This works out the base, then loads them.
const {
  page = '',
  base,
  script = '',
  styles = '',
  preload = '',
  later = '',
} = document.documentElement.dataset;
const here = location.pathname.replace(/(\/index\.html|\.html|\/)$/, '');

/**
 * @param {string} tag
 * @param {Record<string, string>} properties
 * @returns {HTMLElement}
 */
function add(tag, properties) {
  return document.head.appendChild(Object.assign(document.createElement(tag), properties));
}

/** @param {string} list */
function fetchScripts(list) {
  for (const href of list.match(/\S+/g) ?? []) add('link', { rel: 'modulepreload', href });
}

add('base', { href: location.origin + (base ?? (page ? here.slice(0, -page.length) : `${here}/`)) });
fetchScripts(preload);

// The app starts once its styles are in, so that nothing is drawn without them.
const sheets = styles.split(' ').map((href) => add('link', { rel: 'stylesheet', href }));
void Promise.all(sheets.map((sheet) => new Promise((loaded) => sheet.addEventListener('load', loaded)))).then(
  () => {
    add('script', { type: 'module', src: script });
    // Files share the line equally. With a head start the app's arrive first, and it starts while the page's own come.
    fetchScripts(later);
    document.querySelector('.starting')?.removeAttribute('hidden');
  },
);

add('link', { rel: 'icon', href: 'icon.svg' });
add('link', { rel: 'apple-touch-icon', href: 'icon-192.png' });
add('link', { rel: 'manifest', href: 'manifest.webmanifest' });
