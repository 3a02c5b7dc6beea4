import { isShort } from '../../numeric/packed';
import { enlargedCells, TEXT, widened, type Cells, type Grid } from './cells';
import { addTexts, noTexts } from './texts';

/** Joins the grids of a file's pieces as they arrive, so that the pieces never all exist at once. */
export class GridStack {
  private rowCount = 0;
  private capacity = 0;
  private columns: Cells[] = [];

  /** `expectedRows` is a guess at the final count; too high a guess costs nothing. */
  append({ rowCount, columns }: Grid<Float64Array>, expectedRows: number): void {
    if (this.rowCount + rowCount > this.capacity)
      this.grow(Math.max(this.rowCount + rowCount, expectedRows, 1.5 * this.capacity));
    columns.forEach(({ forms, values, texts }, j) => {
      const target = (this.columns[j] ??= {
        forms: new Uint8Array(this.capacity),
        values: new Int16Array(this.capacity),
        texts: noTexts(),
      });
      const added = values.subarray(0, rowCount);
      if (texts.count > 0) {
        for (let row = 0; row < rowCount; row++) if (forms[row] === TEXT) added[row] += target.texts.count;
        addTexts(target.texts, texts, (this.rowCount + rowCount) / this.capacity);
      }
      if (target.values instanceof Int16Array && !added.every(isShort))
        target.values = widened(target, this.rowCount).values;
      target.forms.set(forms.subarray(0, rowCount), this.rowCount);
      target.values.set(added, this.rowCount);
    });
    this.rowCount += rowCount;
  }

  private grow(capacity: number): void {
    this.capacity = Math.ceil(capacity);
    this.columns = this.grid.columns.map((cells) => enlargedCells(cells, this.capacity));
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
