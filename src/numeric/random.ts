import jStat from 'jstat';
import type { LazyVector } from './vector';

export interface Random {
  uniform(): number;
  normal(): number;
  studentT(df: number): number;
}

/** The same seed gives the same draws on every machine: a counter passed through MurmurHash3's finaliser. */
function uniformAt(seed: number, index: number): number {
  const counter = (Math.imul(seed, 0x2545f491) + Math.imul(index + 1, 0x9e3779b9)) | 0;
  let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
}

/** The seed's `column`th run of `length` uniform draws, about zero. It takes no memory. */
export function noiseColumn(seed: number, column: number, length: number): LazyVector {
  return {
    length,
    fill(target, start) {
      for (let i = 0; i < target.length; i++) target[i] = uniformAt(seed, column * length + start + i) - 0.5;
    },
  };
}

export function seededRandom(seed: number): Random {
  let drawn = 0;
  const uniform = (): number => uniformAt(seed, drawn++);
  // jStat has one source of randomness for everyone, so each draw claims it first.
  function variates(): typeof jStat {
    jStat.setRandom(uniform);
    return jStat;
  }
  return { uniform, normal: () => variates().normal.sample(0, 1), studentT: (df) => variates().studentt.sample(df) };
}
