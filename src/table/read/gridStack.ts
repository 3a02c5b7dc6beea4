import { isWorthPacking, Packed, type Stored } from '../../numeric/packed';
import { enlarged } from '../../numeric/release';
import { EMPTY, TEXT, type Cells, type Grid } from './cells';
import { addTexts, noTexts } from './texts';

const BLANKING = Float64Array.of(1, NaN);

function blankEmptyCells(forms: Uint8Array, values: Float64Array): void {
  // Arithmetic in place of a branch, which the processor would often guess wrong.
  for (let row = 0; row < values.length; row++) values[row] *= BLANKING[Number(forms[row] === EMPTY)];
}

/** Joins the grids of a file's pieces as they arrive, so that the pieces never all exist at once. */
export class GridStack {
  rowCount = 0;
  private capacity = 0;
  private columns: Cells<Stored>[] = [];

  /** `expectedRows` is a guess at the final count, best a little too high. */
  append({ rowCount, columns }: Grid<Float64Array>, expectedRows: number): void {
    if (this.rowCount + rowCount > this.capacity)
      this.grow(Math.max(this.rowCount + rowCount, expectedRows, 1.5 * this.capacity));
    columns.forEach(({ forms, values, texts }, j) => {
      const added = values.subarray(0, rowCount);
      const target = (this.columns[j] ??= {
        forms: new Uint8Array(this.capacity),
        values: isWorthPacking(added) ? Packed.missing(this.capacity) : new Float64Array(this.capacity),
        texts: noTexts(),
      });
      if (texts.count > 0) {
        for (let row = 0; row < rowCount; row++) if (forms[row] === TEXT) added[row] += target.texts.count;
        addTexts(target.texts, texts, (this.rowCount + rowCount) / this.capacity);
      }
      // So that a packed column of plain numbers can go into the table as it is.
      if (target.values instanceof Packed) blankEmptyCells(forms, added);
      target.forms.set(forms.subarray(0, rowCount), this.rowCount);
      target.values.set(added, this.rowCount);
    });
    this.rowCount += rowCount;
  }

  private grow(capacity: number): void {
    this.capacity = Math.ceil(capacity);
    this.columns = this.grid.columns.map(({ forms, values, texts }) => ({
      forms: enlarged(forms, this.capacity),
      values: values instanceof Packed ? values.enlarged(this.capacity) : enlarged(values, this.capacity),
      texts,
    }));
  }

  get width(): number {
    return this.columns.length;
  }

  get grid(): Grid {
    const { rowCount } = this;
    return {
      rowCount,
      columns: this.columns.map(({ forms, values, texts }) => ({
        forms: forms.subarray(0, rowCount),
        values: values.subarray(0, rowCount),
        texts,
      })),
    };
  }
}
