// A VASSAL module as a table. It needs no canvas, so it can run in a worker. finish.ts draws what is left to draw.
import type { XmlElement } from '@rgrove/parse-xml';
import { about, BadInput, checkSize, quote } from '../../../../core/bad-input.ts';
import { LONGEST_NAME } from '../../../../core/design.ts';
import { readTextFile } from '../../../../core/files/text.ts';
import { phrase, t } from '../../../../core/language.ts';
import type { Picture } from '../../../../core/pictures/picture.ts';
import { parseElement } from '../../../../maps/formats/common/xml.ts';
import { type Archive, openArchive } from '../../../../maps/formats/common/zip.ts';
import { type Kind, LIMITS, PAPER, type Table } from '../../rules/table.ts';
import { ModuleImages, type Collage } from './images.ts';
import { type Counter, Counters, isCard } from './counters.ts';
import { ancestorsOf, classOf, cutTo, everyElement, nameFrom } from './elements.ts';
import { chartsOf, diceOf, sidesOf } from './extras.ts';
import { LeftOut } from './left-out.ts';
import { Prototypes } from './prototypes.ts';
import { commandsIn, readSavedGame } from './saved-game.ts';
import { type Setup, Setups } from './setups.ts';
import { addedBy } from './traits.ts';
import { isWindow, readWindows } from './windows.ts';

const MB = 1024 * 1024;
export const LARGEST_MODULE = 512 * MB;
/** Unpacked: all that is read of a module, one file in it, and all its saved games. */
const [MOST_UNPACKED, LARGEST_ENTRY, MOST_SAVED] = [768 * MB, 64 * MB, 512 * MB];
/** In characters of JSON, with room for the lines of a level's file. */
const LARGEST_TABLE = 2.6 * MB;
/** A module gives no true sizes, so its usual piece is taken to be this many millimetres wide. */
const [COUNTER_MM, CARD_MM] = [15, 63];

const UNUSED: Readonly<Record<string, string>> = {
  HtmlChart: t('charts in HTML'),
  BrowserHelpFile: t('help pages'),
  BrowserPDFFile: t('PDF files'),
  TurnTracker: t('the turn counter'),
  NotesWindow: t('notes'),
  Inventory: t('inventories'),
  GlobalKeyCommand: t('toolbar commands'),
  MassKeyCommand: t('toolbar commands'),
  DoActionButton: t('toolbar commands'),
  GlobalProperty: t('properties'),
  MapShader: t('shading'),
  RandomTextButton: t('random texts'),
};

export type ReadModule = {
  readonly table: Table;
  readonly pictures: readonly Picture[];
  /** The table names each by its key until it is drawn. */
  readonly collages: ReadonlyMap<string, Collage>;
  /** How many the module defines, like ones included. */
  readonly pieces: number;
  readonly warnings: readonly string[];
};

/** Throws `BadInput`. */
export function readModule(bytes: Uint8Array): ReadModule {
  checkSize(bytes.length, LARGEST_MODULE);
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b)
    throw new BadInput(phrase('it is not a VASSAL module, which is a zip file with a buildFile in it'));
  const archive = openArchive(bytes, MOST_UNPACKED, LARGEST_ENTRY);
  const root = buildFileOf(archive);
  const elements = everyElement(root);
  const all = (...classes: string[]): XmlElement[] =>
    elements.filter((each) => classes.includes(classOf(each)));
  const leftOut = new LeftOut();
  const images = new ModuleImages(archive, leftOut);
  const { sides, referee } = sidesOf(root, leftOut);

  const counters = new Counters(images, new Prototypes(all('PrototypeDefinition'), leftOut), sides, leftOut);
  const slots = readSlots(all('PieceSlot', 'CardSlot'), counters, leftOut);
  const kindsInSlots = counters.kinds.length;
  const mm = scaleOf(counters.kinds);
  const windows = readWindows(elements.filter(isWindow), sides, mm, images, leftOut);
  const setups = new Setups(windows, slots, mm, leftOut);
  const saved = savedSetups(all('PredefinedSetup'), archive, setups, counters, leftOut);
  const own = setups.own().filter(({ pieces }) => pieces.length > 0 || saved.length === 0);
  const boards = [...windows.flatMap((window) => window.boards.map(({ board }) => board)), ...setups.tray];

  const { name = '', description, version = '' } = root.attributes;
  const source = t('From the VASSAL module {name}', { name: nameFrom(`${name} ${version}`) });
  const table: Table = {
    name: cutTo(nameFrom(name, t('Table')), LONGEST_NAME),
    about: `${nameFrom(description)}\n\n${source}`.trim(),
    sides,
    referee,
    turns: [],
    boards:
      boards.length > 0
        ? boards
        : [{ type: 'tray', id: 'table', name: t('Table'), width: 600, height: 400, colour: PAPER }],
    charts: chartsOf(all('Chart'), mm, images, leftOut),
    kinds: counters.kinds.map((kind) => ({
      ...kind,
      width: sideOf(kind.width, mm),
      height: sideOf(kind.height, mm),
    })),
    markers: counters.markers,
    dice: diceOf(all('DiceButton'), all('SpecialDiceButton'), leftOut),
    piles: setups.piles(counters.kinds),
    setups: [],
  };
  // Saved games are the scenarios. Beside them, the module's own stacks are mostly markers.
  const openings = fitting([...saved, ...own], LARGEST_TABLE - JSON.stringify(table).length, leftOut);
  for (const element of elements) {
    if (Object.hasOwn(UNUSED, classOf(element)))
      leftOut.add(t('A table has no place for the module’s'), UNUSED[classOf(element)]!);
    if (element.name.includes('.') && !element.name.startsWith('VASSAL.'))
      leftOut.add(t('The module’s own Java was left out'), element.name);
  }
  return {
    table: { ...table, setups: openings.map((setup, at) => ({ id: `setup-${at + 1}`, ...setup })) },
    pictures: [...images.pictures.values()],
    collages: images.collages,
    pieces: slots.size + table.kinds.length - kindsInSlots,
    warnings: leftOut.sentences,
  };
}

function buildFileOf(archive: Archive): XmlElement {
  const name = ['buildFile.xml', 'buildFile'].find((each) => archive.names.includes(each));
  if (!name) {
    if (archive.names.includes('savedGame'))
      throw new BadInput(phrase('it is a saved game or a log. Open its module, the .vmod file'));
    const inner = archive.names.find((each) => /\.vmod$|\/buildFile(?:\.xml)?$/i.test(each));
    throw new BadInput(
      inner
        ? phrase(
            'the module is inside it, as {inner}. Unpack the .vmod, or zip the folder’s contents without the folder',
            { inner: quote(inner) },
          )
        : phrase('it is a zip file with no buildFile in it, so it is no VASSAL module'),
    );
  }
  const bytes = archive.read(name)!;
  try {
    // Only names are kept, and the file is too large to search for each.
    const root = readTextFile(bytes, parseElement, ({ attributes }) => attributes.name);
    if (classOf(root) === 'ModuleExtension')
      throw new BadInput(phrase('it is an extension, which adds to a module. Open the module itself'));
    if (!root.name.endsWith('Module'))
      throw new BadInput(
        phrase('it starts with {name}, and not with a VASSAL module', { name: quote(root.name) }),
      );
    return root;
  } catch (error) {
    throw about(name, [], error);
  }
}

function readSlots(
  slots: readonly XmlElement[],
  counters: Counters,
  leftOut: LeftOut,
): Map<XmlElement, Counter> {
  const read = new Map<XmlElement, Counter>();
  for (const slot of slots) {
    const name = slot.attributes.entryName;
    const traits = addedBy(slot.text.trimStart())?.traits;
    if (traits?.at(-1)?.name !== 'piece') {
      leftOut.add(t('Pieces that are damaged, or are of the module’s own making, were left out'), name ?? '');
      continue;
    }
    const above = [...ancestorsOf(slot)];
    const endless = above.some((each) => classOf(each) === 'PieceWindow');
    const names = above.map((each) =>
      classOf(each) === 'DrawPile' ? each.attributes.name : each.attributes.entryName,
    );
    const headings = [...new Set(names.map((each) => nameFrom(each)))].filter(Boolean);
    read.set(slot, counters.add(traits, { name, headings, endless }));
  }
  return read;
}

function savedSetups(
  elements: readonly XmlElement[],
  archive: Archive,
  setups: Setups,
  counters: Counters,
  leftOut: LeftOut,
): Setup[] {
  let room = MOST_SAVED;
  const listed = elements.filter(
    ({ attributes }) => attributes.file && attributes.isMenu !== 'true' && attributes.useFile !== 'false',
  );
  const named = listed.map(({ attributes }) => ({
    name: nameFrom(attributes.name, attributes.file, t('Set-up')),
    file: attributes.file!,
  }));
  return leftOut.keep(t('Set-ups'), named, LIMITS.setups).flatMap(({ name, file }) => {
    const bytes = archive.read(file);
    try {
      if (!bytes) throw new BadInput(phrase('its file is not in the module'));
      const commands = commandsIn(bytes, room);
      room -= commands.length;
      return [setups.saved(name, readSavedGame(commands), (traits) => counters.add(traits))];
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      leftOut.add(t('A saved set-up was left out, as {fault}', { fault: error.message }), name);
      return [];
    }
  });
}

function fitting(setups: readonly Setup[], room: number, leftOut: LeftOut): Setup[] {
  const kept = leftOut.keep(t('Set-ups'), setups, LIMITS.setups).filter((setup) => {
    const size = JSON.stringify(setup).length;
    if (size > room)
      leftOut.add(t('Set-ups that would make the table larger than 3 MB were left out'), setup.name);
    return size <= room && (room -= size) >= 0;
  });
  if (kept.length === 0)
    throw new BadInput(phrase('it has more pieces and places than a table of 3 MB can hold'));
  return kept;
}

/** Millimetres for each pixel. Counters are a surer guide than cards. */
function scaleOf(kinds: readonly Kind[]): number {
  const pictured = kinds.filter(({ width }) => width > 0);
  const counters = pictured.filter((kind) => !isCard(kind));
  const widths = (counters.length > 0 ? counters : pictured).map(({ width, height }) =>
    Math.min(width, height),
  );
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 60;
  // At most 1, so that the largest picture still makes a board that a table can hold.
  return Math.min(1, (counters.length > 0 || widths.length === 0 ? COUNTER_MM : CARD_MM) / usual);
}

function sideOf(pixels: number, mm: number): number {
  return pixels > 0 ? Math.max(1, Math.min(2000, Number((pixels * mm).toFixed(1)))) : COUNTER_MM;
}
