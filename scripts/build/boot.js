// The one inline script, the same in every page. A host may show a page as `play/mines` or as `play/mines/`,
// so no fixed relative address would always reach the site's files. This works out the base, then loads them.
const {
  page = '',
  base,
  script = '',
  styles = '',
  preload = '',
  later = '',
  words = '',
  languages = '',
  parts = '',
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

/** The one that was chosen in the settings, or else the first of the browser's that the site has. */
function chooseLanguage() {
  const wanted = [...navigator.languages, 'en'];
  try {
    wanted.unshift(String(JSON.parse(localStorage.getItem('pastimery.settings') ?? '{}').language));
  } catch {
    // The app says what is wrong with the settings.
  }
  const own = languages.split(' ');
  return wanted
    .map(
      (tag) =>
        own.find((other) => other === tag) ?? own.find((other) => other.split('-')[0] === tag.split('-')[0]),
    )
    .find(Boolean);
}

add('base', { href: location.origin + (base ?? (page ? here.slice(0, -page.length) : `${here}/`)) });
fetchScripts(preload);
const folder = `${document.baseURI}${words}${chooseLanguage()}/`;

// The app starts once its styles and its words are in, so that nothing is drawn without them.
const sheets = styles.split(' ').map((href) => add('link', { rel: 'stylesheet', href }));
const styled = sheets.map((sheet) => new Promise((loaded) => sheet.addEventListener('load', loaded)));
void Promise.all([...styled, import(`${folder}start.js`)]).then(() => {
  add('script', { type: 'module', src: script });
  // Files share the line equally. With a head start the app's arrive first, and it starts while the page's own come.
  fetchScripts(`${later} ${parts.replaceAll(/\S+/g, (part) => `${folder}${part}.js`)}`);
  document.querySelector('.starting')?.removeAttribute('hidden');
});

add('link', { rel: 'icon', href: 'icon.svg' });
add('link', { rel: 'apple-touch-icon', href: 'icon-192.png' });
add('link', { rel: 'manifest', href: 'manifest.webmanifest' });
