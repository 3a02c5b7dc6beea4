import { once } from './once';
import { stretch, STRETCH, type Vector } from './vector';

/** Relative rounding that stored values may already carry. */
export type Precision = 'exact' | 'single' | 'double';

interface Extent {
  mean: number;
  min: number;
  max: number;
  precision: Precision;
}

const scratch = new Float64Array(STRETCH);

function precisionOf(vector: Vector): Precision {
  let whole = true;
  let single = true;
  let fillsSingle = false;
  for (let start = 0; start < vector.length; start += STRETCH) {
    const values = stretch(vector, start, Math.min(STRETCH, vector.length - start), scratch);
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      single &&= Math.fround(value) === value;
      if (Number.isSafeInteger(value)) continue;
      whole = false;
      if (!single) return 'double';
      // Halves and quarters fit a float too, but only a rounded value needs its last bits.
      fillsSingle ||= Math.fround(value * 7) !== value * 7;
    }
  }
  if (whole) return 'exact';
  return single && fillsSingle ? 'single' : 'double';
}

function measure(vector: Vector): Extent {
  let sum = 0;
  let min = Infinity;
  let max = -Infinity;
  for (let start = 0; start < vector.length; start += STRETCH) {
    const values = stretch(vector, start, Math.min(STRETCH, vector.length - start), scratch);
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      sum += value;
      if (value < min) min = value;
      if (value > max) max = value;
    }
  }
  return {
    mean: min === max && !Number.isNaN(sum) ? min : sum / vector.length,
    min,
    max,
    precision: precisionOf(vector),
  };
}

/** Range and mean of a column, measured once. The mean is finite only if every value is. */
export const extentOf = once(measure);
