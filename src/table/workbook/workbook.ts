// read-excel-file reads only whole workbooks, and takes twenty times a file's size to do so. So it is given a series of
// small ones, each with the real workbook's styles and a batch of its rows or shared strings.

import { strToU8, zipSync } from 'fflate';
import readXlsxFile, { type SheetData } from 'read-excel-file/universal';
import { noteGarbage } from '../../numeric/release';
import { levelsFrom, type Levels } from '../levels';
import { addText, noTexts, textOf } from '../read/texts';
import { batchesOf, MAIN_PART, openArchive, readPart, type Batch, type Parts } from './archive';

export interface Sheet {
  name: string;
  path: string;
  hidden: boolean;
}

const RELATIONS_PART = 'xl/_rels/workbook.xml.rels';
const STRINGS_PART = 'xl/sharedStrings.xml';
const STYLES_PART = 'xl/styles.xml';
const SHEET_RELATION =
  '<Relationships><Relationship Id="1" Target="sheet.xml" ' +
  'Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>';
const BATCH_LENGTH = 1 << 18;

const sheetXml = (rows: string): string => `<worksheet><sheetData>${rows}</sheetData></worksheet>`;

/** Handed over uncompressed, the reader starts no threads of its own, which the content security policy forbids. */
function parse(parts: Record<string, string>): Promise<{ sheet: string; data?: SheetData }[]> {
  const entries = Object.entries(parts).flatMap(([path, xml]) => (xml ? [[path, strToU8(xml)] as const] : []));
  const archive = zipSync(Object.fromEntries(entries), { level: 0 });
  noteGarbage(archive.length);
  return readXlsxFile(archive.buffer as ArrayBuffer);
}

export class Workbook {
  private constructor(
    private readonly parts: Parts,
    private readonly main: string,
    readonly styles: string,
  ) {}

  static async open(file: Blob): Promise<Workbook> {
    const parts = await openArchive(file);
    return new Workbook(parts, await readPart(parts, MAIN_PART), await readPart(parts, STYLES_PART));
  }

  /** Without the sheets that are charts. Each sheet is replaced by one that holds its own path, to learn which is where. */
  async sheets(): Promise<Sheet[]> {
    const paths = [...this.parts.keys()].filter((path) => path.includes('/worksheets/'));
    const standIns = paths.map((path, i) => [
      this.parts.get(path)!.filename,
      sheetXml(`<row><c r="A1"><v>${i}</v></c></row>`),
    ]);
    const relations = await readPart(this.parts, RELATIONS_PART);
    const sheets = await parse({
      ...Object.fromEntries(standIns),
      [MAIN_PART]: this.main,
      [RELATIONS_PART]: relations,
    });
    const tags = this.main.match(/<(?:\w+:)?sheet [^<>]*/g) ?? [];
    return sheets.flatMap(({ sheet: name, data }, i) =>
      data ? [{ name, path: paths[Number(data[0][0])], hidden: /state="(?:hidden|veryHidden)"/.test(tags[i]) }] : [],
    );
  }

  /** The styles are parsed again for each batch, so long ones make the batches longer. */
  rowBatches({ path }: Sheet): AsyncGenerator<Batch> {
    return batchesOf(this.parts.get(path)!, 'sheetData', 'row', Math.max(BATCH_LENGTH, 4 * this.styles.length));
  }

  /** The rows must be numbered from 1. */
  async parseRows(rows: string, others: Record<string, string> = { [STYLES_PART]: this.styles }): Promise<SheetData> {
    const from1904 = Number(/\sdate1904=["'](?:1|true)/.test(this.main));
    const [{ data }] = await parse({
      ...others,
      [MAIN_PART]: `<workbook><workbookPr date1904="${from1904}"/><sheets><sheet name="Rows" id="1"/></sheets></workbook>`,
      [RELATIONS_PART]: SHEET_RELATION,
      'xl/sheet.xml': sheetXml(rows),
    });
    return data!;
  }

  async sharedStrings(): Promise<Levels> {
    const [part, texts] = [this.parts.get(STRINGS_PART.toLowerCase()), noTexts()];
    for await (const { xml } of part ? batchesOf(part, 'sst', 'si', BATCH_LENGTH) : []) {
      const items = xml.match(/<(?:\w+:)?si[\s/>]/g)!;
      const rows = items.map((_, i) => `<row r="${i + 1}"><c r="A${i + 1}" t="s"><v>${i}</v></c></row>`);
      const strings = await this.parseRows(rows.join(''), { [STRINGS_PART]: `<sst>${xml}</sst>` });
      items.forEach((_, i) => addText(texts, String(strings[i]?.[0] ?? '')));
    }
    return levelsFrom(texts.count, (index) => textOf(texts, index));
  }
}
