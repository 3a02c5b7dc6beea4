import { lowered, SUPERSCRIPTS } from '../table/wording';
import { formatNumber } from './format';

/** A formatted number as TeX mathematics. */
export function texOfNumber(text: string): string {
  return text
    .replace(SUPERSCRIPTS, (power) => `^{${lowered(power)}}`)
    .replaceAll(',', '{,}')
    .replace('−', '-')
    .replace('×', '\\times')
    .replace('∞', '\\infty')
    .replace('—', '\\text{---}');
}

export const texNumber = (value: number, digits?: number): string => texOfNumber(formatNumber(value, digits));

export function texMatrix(rows: number[][]): string {
  return `\\begin{bmatrix*}[r]${rows.map((row) => row.map((value) => texNumber(value)).join('&')).join('\\\\')}\\end{bmatrix*}`;
}
