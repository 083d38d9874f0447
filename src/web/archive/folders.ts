import { BadInput } from '../../core/bad-input.ts';
import { t } from '../../core/language.ts';
import type { Dropped } from '../base/site.ts';

const MAX_FILES = 20_000;

/** `name` is the path below the folder that was chosen. */
type NamedFile = { readonly name: string; readonly file: File };
export type Folder = { readonly title: string | undefined; readonly files: readonly NamedFile[] };

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

/** Every file that was chosen or dropped, at any depth, but for hidden ones. */
export async function listFiles(things: readonly Dropped[], signal: AbortSignal): Promise<Folder> {
  const found: NamedFile[] = [];
  function add(name: string, file: File): void {
    if (/(^|\/)\.[^/]*$/.test(name)) return;
    if (found.push({ name, file }) > MAX_FILES)
      throw new BadInput(
        t('there are more than {most, number} files. Take fewer at a time', { most: MAX_FILES }),
      );
  }
  async function enter(folder: FileSystemDirectoryEntry): Promise<void> {
    const reader = folder.createReader();
    // A browser gives a hundred or so at a time.
    for (;;) {
      const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      signal.throwIfAborted();
      if (entries.length === 0) return;
      await Promise.all(
        entries.filter(isFile).map(async (entry) => {
          add(
            entry.fullPath.slice(1),
            await new Promise<File>((resolve, reject) => entry.file(resolve, reject)),
          );
        }),
      );
      for (const inner of entries.filter(isFolder)) await enter(inner);
    }
  }
  for (const thing of things) {
    if (thing instanceof File) add(thing.webkitRelativePath || thing.name, thing);
    else if (isFolder(thing)) await enter(thing);
  }

  const top = found[0]?.name.match(/^[^/]+\//)?.[0];
  const shared = top && found.every(({ name }) => name.startsWith(top)) ? top : '';
  const { compare } = new Intl.Collator('en', { numeric: true });
  const files = found
    .map(({ name, file }) => ({ name: name.slice(shared.length), file }))
    .toSorted((a, b) => compare(a.name, b.name));
  return { title: shared.slice(0, -1) || undefined, files };
}
