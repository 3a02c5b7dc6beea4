import { gridWindow, type GridRow, type GridSort } from '../analysis/gridWindow';
import { outline } from '../analysis/outline';
import { columnStatistics, correlationsWith, levelsOf, sparkline, type ColumnStatistics } from '../analysis/profile';
import type { ModelSpec } from '../analysis/spec';
import type { Workspace } from '../analysis/workspace';
import type { Figure } from '../report/figure';
import { correlationHeatmap, scatterMatrix } from '../report/figures/relations';
import { attempt } from '../table/notice';

type Range = [start: number, end: number];

export const dataQueries = {
  outline,
  sparklines: ({ table }: Workspace): number[][] => table.columns.map(sparkline),
  correlations: ({ table }: Workspace, response: string): number[] => correlationsWith(table, response),
  levels: ({ table }: Workspace, name: string): string[] =>
    table.columns.filter((column) => column.name === name).flatMap(levelsOf),
  statistics: ({ table }: Workspace, columns: Range): ColumnStatistics[] =>
    table.columns.slice(...columns).map(columnStatistics),
  heatmap: ({ table }: Workspace, names: string[]): Figure => correlationHeatmap(table, names),
  scatterMatrix: ({ table }: Workspace, names: string[]): ReturnType<typeof scatterMatrix> =>
    scatterMatrix(table, names),

  grid(
    workspace: Workspace,
    rows: Range,
    columns: Range,
    sort: GridSort | undefined,
    spec: ModelSpec,
  ): { start: number; firstColumn: number; rows: GridRow[] } {
    const modelRows = attempt(() => workspace.model(spec)).value?.fit.design.rows;
    return {
      start: rows[0],
      firstColumn: columns[0],
      rows: gridWindow(workspace.table, rows, columns, sort, modelRows),
    };
  },
};
