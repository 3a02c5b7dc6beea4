import { emptyCells, enlargedCells, TEXT, type Cells, type Grid } from './cells';
import { addTexts } from './texts';

/** Joins the grids of a file's pieces as they arrive, so that the pieces never all exist at once. */
export class GridStack {
  private rowCount = 0;
  private capacity = 0;
  private columns: Cells[] = [];

  /** `expectedRows` is a guess at the final count; too high a guess costs nothing. */
  append({ rowCount, columns }: Grid, expectedRows: number): void {
    if (this.rowCount + rowCount > this.capacity)
      this.grow(Math.max(this.rowCount + rowCount, expectedRows, 1.5 * this.capacity));
    columns.forEach(({ forms, values, texts }, j) => {
      const target = (this.columns[j] ??= emptyCells(this.capacity));
      target.forms.set(forms.subarray(0, rowCount), this.rowCount);
      target.values.set(values.subarray(0, rowCount), this.rowCount);
      if (texts.count === 0) return;
      for (let row = 0; row < rowCount; row++)
        if (forms[row] === TEXT) target.values[this.rowCount + row] += target.texts.count;
      addTexts(target.texts, texts, (this.rowCount + rowCount) / this.capacity);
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
