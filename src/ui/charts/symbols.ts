// Groups differ in shape, so that colour is not all that tells them apart.

import type { Tone } from '../../report/figure';

/** The marker size at which the outlines are given. */
export const OUTLINE_SIZE = 8;

/** plotly's names for its markers, and their outlines about the origin. */
const SYMBOLS = [
  { name: 'circle', outline: 'M-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0' },
  { name: 'diamond', outline: 'M0-5 5 0 0 5-5 0z' },
  { name: 'square', outline: 'M-4-4h8v8h-8z' },
  { name: 'triangle-up', outline: 'M0-5 5 3H-5z' },
  { name: 'x', outline: 'M0-2l3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3-3-3 2-2z' },
  { name: 'triangle-down', outline: 'M0 5 5-3H-5z' },
  { name: 'star', outline: 'M0-6 1.4-1.9H5.7L2.2.7 3.5 4.9 0 2.3-3.5 4.9-2.2.7-5.7-1.9H-1.4z' },
  { name: 'cross', outline: 'M-1.5-5h3v3.5H5v3H1.5V5h-3V1.5H-5v-3h3.5z' },
];

export function symbolOf(tone: Tone): { name: string; outline: string } {
  return SYMBOLS[typeof tone === 'number' ? tone % SYMBOLS.length : 0];
}
