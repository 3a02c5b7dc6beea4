// A cell that shows 37% stores 0.37, and the workbook reader drops formats. Such cells are marked on the way in and
// scaled on the way out, so that a workbook gives the same regression as its CSV export.

import type { Stored } from '../../numeric/packed';
import { forEachStretch } from '../../numeric/vector';
import { CellWriter, INTEGER, STORED, STORED_PERCENT, TYPED, cellsIntoArrays, type Cells } from '../read/cells';

/** The built-in formats 0% and 0.00%. */
const BUILT_IN = ['9', '10'];
/** A private-use character, which no real cell starts with. */
const MARK = '\ue000';

const attribute = (tag: string, name: string): string => new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? '';
const tagsOf = (xml: string, name: string): string[] => xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*`, 'g')) ?? [];

/** For each cell style, whether it multiplies by 100. A quoted or escaped % is only a suffix. */
function percentStyles(styles: string): boolean[] {
  const scales = (code: string): boolean => code.replace(/&quot;.*?&quot;|[\\_*]./g, '').includes('%');
  const custom = tagsOf(styles, 'numFmt').filter((tag) => scales(attribute(tag, 'formatCode')));
  const formats = new Set([...BUILT_IN, ...custom.map((tag) => attribute(tag, 'numFmtId'))]);
  const cellStyles = styles.split(/<\/?(?:\w+:)?cellXfs/)[1] ?? '';
  return (cellStyles.match(/<(?:\w+:)?xf\b[^<>]*/g) ?? []).map((tag) => formats.has(attribute(tag, 'numFmtId')));
}

/** Gives a function that marks the cells in a sheet's XML. */
export function markPercentages(styles: string): (xml: string) => string {
  const isPercent = percentStyles(styles);
  if (!isPercent.includes(true)) return (xml) => xml;
  const numberCell =
    /(<(?:\w+:)?c\s[^<>/]*)>((?:<(?:\w+:)?f\b[^<>]*(?:\/>|>[^<]*<\/[\w:]+>))?<(?:\w+:)?v>)([-\d.eE+]+)/g;
  return (xml) =>
    xml.replace(numberCell, (cell, tag: string, opening: string, value: string) => {
      if (!isPercent[Number(attribute(tag, 's'))] || !['', 'n'].includes(attribute(tag, 't'))) return cell;
      return `${tag.replace(' t="n"', '')} t="str">${opening}${MARK}${value}`;
    });
}

/** What a marked cell stores; undefined for any other text. */
export function storedPercentage(cell: string): number | undefined {
  return cell.startsWith(MARK) ? Number(cell.slice(1)) : undefined;
}

/** Stored numbers share one scale however each is formatted, so a whole column is in per cent or none of it is. */
export function resolvePercentages(stored: Cells<Stored>): Cells<Stored> {
  const { forms, values } = stored;
  let lead = 0;
  for (let row = 0; row < forms.length; row++)
    lead += Number(forms[row] === STORED_PERCENT) - Number(forms[row] === STORED);
  const isStored = (form: number): boolean => form === STORED || form === STORED_PERCENT;
  if (lead < 0 || !forms.some(isStored)) {
    forEachStretch(values, (near, start) => {
      for (let i = 0; i < near.length; i++)
        if (isStored(forms[start + i])) forms[start + i] = Number.isInteger(near[i]) ? INTEGER : TYPED;
    });
    return stored;
  }
  const writer = new CellWriter(cellsIntoArrays(stored));
  writer.cells.values.forEach((value, row) => {
    // Three decimals could be taken for a group of thousands, and four cannot.
    if (isStored(forms[row]))
      writer.write(row, `${String(Number((100 * value).toPrecision(15))).replace(/\.\d{3}$/, '$&0')}%`);
  });
  return writer.cells;
}
