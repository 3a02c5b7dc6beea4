// The structure of a .dta file, after Stata's "help dta" for formats 113 to 115 (plain) and 117 to 119 (tagged).

import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { checkTableSize } from '../limits';
import { Refusal } from '../notice';
import type { Encoding } from '../settings';
import { damaged, type Cursor } from './cursor';

type Storage = 'byte' | 'int' | 'long' | 'float' | 'double' | 'text' | 'longText';

export interface Variable {
  name: string;
  label: string;
  format: string;
  storage: Storage;
  /** Bytes into a row, and bytes taken. */
  offset: number;
  size: number;
  valueLabels?: Map<number, string>;
}

export interface Layout {
  encoding: Encoding;
  rowCount: number;
  rowSize: number;
  dataStart: number;
  variables: Variable[];
  /** The long text that the eight bytes at a position refer to. */
  longTextAt(position: number): string;
}

const SIZES = { byte: 1, int: 2, long: 4, float: 4, double: 8, longText: 8 };
const PLAIN_TYPES: Record<number, keyof typeof SIZES> = {
  251: 'byte',
  252: 'int',
  253: 'long',
  254: 'float',
  255: 'double',
};
const TAGGED_TYPES: typeof PLAIN_TYPES = {
  32768: 'longText',
  65526: 'double',
  65527: 'float',
  65528: 'long',
  65529: 'int',
  65530: 'byte',
};

function checkRelease(release: number): number {
  if (release >= 113 && release <= 119 && release !== 116) return release;
  throw new Refusal(
    'other-format',
    `This Stata file has format ${release}; Leastwise reads 113 to 119. In Stata, save it as CSV with export delimited.`,
  );
}

function readHeader(cursor: Cursor): { release: number; width: number; rowCount: number } {
  if (!cursor.accept('<stata_dta>')) {
    const release = checkRelease(cursor.unsigned(1));
    cursor.littleEndian = cursor.unsigned(1) === 2;
    cursor.skip(2);
    const size = { width: cursor.unsigned(2), rowCount: cursor.unsigned(4) };
    cursor.skip(81 + 18); // the data set's label and time stamp
    return { release, ...size };
  }
  cursor.expect('<header><release>');
  const release = checkRelease(Number(cursor.text(3)));
  cursor.expect('</release><byteorder>');
  cursor.littleEndian = cursor.text(3) === 'LSF';
  cursor.expect('</byteorder><K>');
  const width = cursor.unsigned(release === 119 ? 4 : 2);
  cursor.expect('</K><N>');
  const rowCount = cursor.unsigned(release === 117 ? 4 : 8);
  cursor.expect('</N><label>');
  cursor.skip(cursor.unsigned(release === 117 ? 1 : 2));
  cursor.expect('</label><timestamp>');
  cursor.skip(cursor.unsigned(1));
  cursor.expect('</timestamp></header><map>');
  cursor.skip(14 * 8);
  cursor.expect('</map>');
  return { release, width, rowCount };
}

function readLongTexts(cursor: Cursor, release: number): Layout['longTextAt'] {
  const texts = new Map<string, string>();
  while (cursor.accept('GSO')) {
    const key = `${cursor.unsigned(4)} ${cursor.unsigned(release === 117 ? 4 : 8)}`;
    cursor.skip(1);
    texts.set(key, cursor.text(cursor.unsigned(4)));
  }
  const variableBytes = { 117: 4, 118: 2, 119: 3 }[release] ?? 0;
  return (at) =>
    texts.get(`${cursor.unsignedAt(at, variableBytes)} ${cursor.unsignedAt(at + variableBytes, 8 - variableBytes)}`) ??
    '';
}

function readLabelSet(cursor: Cursor, nameSize: number): [string, Map<number, string>] {
  cursor.skip(4);
  const name = cursor.text(nameSize);
  cursor.skip(3);
  const [entries, textSize] = [cursor.unsigned(4), cursor.unsigned(4)];
  const [offsets, values, text] = [cursor.skip(4 * entries), cursor.skip(4 * entries), cursor.skip(textSize)];
  const labels = Array.from({ length: entries }, (_, i): [number, string] => {
    const offset = cursor.unsignedAt(offsets + 4 * i, 4);
    return [
      cursor.view.getInt32(values + 4 * i, cursor.littleEndian),
      cursor.textAt(text + offset, Math.max(0, textSize - offset)),
    ];
  });
  return [name, new Map(labels)];
}

export function readLayout(cursor: Cursor, chosenEncoding?: Encoding): Layout {
  const { release, width, rowCount } = readHeader(cursor);
  if (width > cursor.remaining || rowCount > cursor.remaining) throw damaged();
  checkTableSize(rowCount, width);
  const [tagged, unicode] = [release >= 117, release >= 118];
  const encoding = chosenEncoding ?? (unicode ? 'utf-8' : 'windows-1252');
  cursor.decoder = new TextDecoder(encoding);
  const nameSize = unicode ? 129 : 33;

  function section<T>(tag: string, read: () => T): T {
    if (tagged) cursor.expect(`<${tag}>`);
    const content = read();
    if (tagged) cursor.expect(`</${tag}>`);
    return content;
  }
  const perVariable = <T>(tag: string, read: () => T): T[] => section(tag, () => Array.from({ length: width }, read));

  const types = perVariable('variable_types', () => cursor.unsigned(tagged ? 2 : 1));
  const names = perVariable('varnames', () => cursor.text(nameSize));
  section('sortlist', () => cursor.skip((width + 1) * (release === 119 ? 4 : 2)));
  const formats = perVariable('formats', () => cursor.text(unicode ? 57 : release === 113 ? 12 : 49));
  const labelSetNames = perVariable('value_label_names', () => cursor.text(nameSize));
  const labels = perVariable('variable_labels', () => cursor.text(unicode ? 321 : 81));
  section('characteristics', () => {
    while (tagged ? cursor.accept('<ch>') : !cursor.accept('\0\0\0\0\0')) {
      if (!tagged) cursor.skip(1);
      cursor.skip(cursor.unsigned(4));
      if (tagged) cursor.expect('</ch>');
    }
  });

  let rowSize = 0;
  const stored = types.map((type) => {
    const storage = (tagged ? TAGGED_TYPES : PLAIN_TYPES)[type] as keyof typeof SIZES | undefined;
    if (!storage && (type < 1 || type > 2045)) throw damaged();
    const size = storage ? SIZES[storage] : type;
    return { storage: storage ?? ('text' as const), size, offset: (rowSize += size) - size };
  });
  const dataStart = section('data', () => cursor.skip(rowCount * rowSize));
  const longTextAt = section('strls', () => (tagged ? readLongTexts(cursor, release) : () => ''));
  const labelSets = new Map<string, Map<number, string>>();
  section('value_labels', () => {
    while (tagged ? cursor.accept('<lbl>') : cursor.remaining > 0) {
      labelSets.set(...readLabelSet(cursor, nameSize));
      if (tagged) cursor.expect('</lbl>');
    }
  });
  const variables = stored.map((storage, j) => ({
    ...storage,
    name: names[j],
    label: labels[j],
    format: formats[j],
    valueLabels: labelSets.get(labelSetNames[j]),
  }));
  return { encoding, rowCount, rowSize, dataStart, variables, longTextAt };
}
