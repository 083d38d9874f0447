// What is used of PDFKit. The types that others publish for it are of an older release, and need Node.js.
declare module 'pdfkit' {
  export type Reference = { readonly id: number; readonly data: Record<string, unknown>; end(): void };
  export type Image = { readonly width: number; readonly height: number };

  export class PDFDocument {
    constructor(options: {
      autoFirstPage: boolean;
      font: null;
      pdfVersion: string;
      info: { Title: string; Creator: string; CreationDate: Date };
    });
    readonly _root: Reference;
    readonly page: { content: Reference; resources: Reference; xobjects: Record<string, Reference> };
    addPage(options: { size: [number, number] }): this;
    addContent(operators: string): this;
    ref(data: Record<string, unknown>): Reference;
    end(): void;

    save(): this;
    restore(): this;
    translate(x: number, y: number): this;
    scale(factor: number): this;
    rect(x: number, y: number, width: number, height: number): this;
    clip(): this;
    lineCap(cap: 'round'): this;
    lineJoin(join: 'round'): this;
    lineWidth(width: number): this;
    fillColor(colour: string): this;
    strokeColor(colour: string): this;
    opacity(share: number): this;

    openImage(file: Uint8Array): Image;
    image(image: Image, x: number, y: number, size: { width: number; height: number }): this;

    registerFont(name: string, file: Uint8Array): this;
    font(name: string, size: number): this;
    widthOfString(text: string): number;
    text(
      text: string,
      x: number,
      y: number,
      options: { lineBreak: false; baseline: 'alphabetic'; characterSpacing: number; stroke?: boolean },
    ): this;
  }
}

declare module 'pdfkit/output' {
  export function toBytes(document: import('pdfkit').PDFDocument): Promise<Uint8Array<ArrayBuffer>>;
}
