import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addText, addTexts, noTexts, textOf } from './texts';

const anyTexts = fc.array(
  fc.oneof(
    fc.string(),
    fc.string({ unit: 'binary' }),
    fc.string({ minLength: 60, maxLength: 70 }),
    fc.constant('\ufeffa'),
  ),
  { maxLength: 200, size: 'max' },
);

function packed(strings: string[]) {
  const texts = noTexts();
  for (const text of strings) addText(texts, text);
  return texts;
}

test('texts read back forwards and backwards, also after lists are joined', () =>
  fc.assert(
    fc.property(anyTexts, anyTexts, (first, second) => {
      const texts = packed(first);
      addTexts(texts, packed(second), 1);
      const all = [...first, ...second];
      expect(all.map((_, index) => textOf(texts, index))).toEqual(all);
      expect(all.map((_, back) => textOf(texts, all.length - 1 - back))).toEqual(all.toReversed());
    }),
  ));
