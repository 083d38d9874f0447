// The tilesets and templates that a map keeps in files of their own.
import { about, BadInput } from '../../../core/bad-input.ts';
import { readJsonFile } from '../../../core/files/json.ts';
import { decodeText, refuseGarbled } from '../../../core/files/text.ts';
import { phrase, t } from '../../../core/language.ts';
import { baseName, type Findings } from '../common/foreign-map.ts';
import { readXmlFile } from './xml-reader.ts';

/** Undefined if there is no such file, or it may not be read. */
export type OpenFile = (path: string) => Uint8Array | undefined | Promise<Uint8Array | undefined>;

/** Whatever the map takes from the file's text is to be added to `kept`. */
export type Linked<T> = { readonly content: T; readonly kept: Set<unknown> };

export class LinkedFiles {
  readonly #openFile: OpenFile;
  readonly #found: Findings;
  readonly #opened: { name: string; bytes: Uint8Array; kept: Set<unknown> }[] = [];

  constructor(openFile: OpenFile, found: Findings) {
    this.#openFile = openFile;
    this.#found = found;
  }

  /** A file that cannot be had is listed, after `loss`, which says what the map then lacks. */
  async read<T>(path: string, parse: (raw: unknown) => T, loss: string): Promise<Linked<T> | undefined> {
    const name = baseName(path);
    try {
      const bytes = await this.#openFile(path);
      if (!bytes) {
        this.#found.missingFiles.add(name);
        throw new BadInput(phrase('it was not found'));
      }
      const text = decodeText(bytes);
      const content = await (text.trimStart().startsWith('<')
        ? readXmlFile(text, parse)
        : readJsonFile(bytes, parse, { kept: () => undefined }));
      const kept = new Set();
      this.#opened.push({ name, bytes, kept });
      return { content, kept };
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.#found.skip(t('{loss}, because {cause}', { loss, cause: error.message }));
      return undefined;
    }
  }

  refuseGarbled(): void {
    for (const { name, bytes, kept } of this.#opened) {
      try {
        refuseGarbled(bytes, kept);
      } catch (error) {
        throw about(name, [], error);
      }
    }
  }
}
