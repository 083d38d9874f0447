import { builtIn, translated } from '../../core/language.ts';

/** Those of `tables/realms.ts`. The peoples of 410 keep their Latin names, as its towns do. */
// prettier-ignore
export const TRANSLATED_REALMS: ReadonlySet<string> = new Set([
  builtIn('Albania'), builtIn('Austria'), builtIn('Austria-Hungary'),
  builtIn('Austrian Empire'), builtIn('Batavian Republic'), builtIn('Bavaria'),
  builtIn('Belgium'), builtIn('Bohemian Crown'), builtIn('Brandenburg'),
  builtIn('Bulgaria'), builtIn('Crimean Khanate'), builtIn('Denmark'),
  builtIn('Denmark-Norway'), builtIn('Ducal Prussia'), builtIn('Dutch Republic'),
  builtIn('Eastern Empire'), builtIn('England'), builtIn('Etruria'),
  builtIn('France'), builtIn('French Empire'), builtIn('Genoa'),
  builtIn('German Empire'), builtIn('Greece'), builtIn('Hanover'),
  builtIn('Holy Roman Empire'), builtIn('Ireland'), builtIn('Italian duchies'),
  builtIn('Italy'), builtIn('Kingdom of Italy'), builtIn('Kingdom of Naples'),
  builtIn('Knights of Malta'), builtIn('Luxembourg'), builtIn('Moldavia'),
  builtIn('Montenegro'), builtIn('Morocco'), builtIn('Netherlands'),
  builtIn('Norway'), builtIn('Ottoman Empire'), builtIn('Papal States'),
  builtIn('Poland-Lithuania'), builtIn('Portugal'), builtIn('Prussia'),
  builtIn('Ragusa'), builtIn('Regency of Algiers'), builtIn('Regency of Tripoli'),
  builtIn('Regency of Tunis'), builtIn('Romania'), builtIn('Royal Hungary'),
  builtIn('Russian Empire'), builtIn('Sardinia'), builtIn('Savoy'),
  builtIn('Saxony'), builtIn('Scotland'), builtIn('Serbia'),
  builtIn('Spain'), builtIn('Spanish Netherlands'), builtIn('Sweden'),
  builtIn('Swiss Confederacy'), builtIn('Switzerland'), builtIn('Transylvania'),
  builtIn('Tsardom of Russia'), builtIn('Tuscany'), builtIn('United Kingdom'),
  builtIn('Venice'), builtIn('Wallachia'), builtIn('Western Empire'),
]);

/** Any map may have Europe's realms, since a part of it can be copied. */
export function shownRealm(name: string): string {
  return TRANSLATED_REALMS.has(name) ? translated(name) : name;
}
