import { buildDesign, type Design } from '../design/design';
import { parseFormula } from '../formula/formula';
import { findName, parseExpression } from '../formula/names';
import type { Lane } from '../numeric/foldInParallel';
import { solveAhead } from '../numeric/leastSquares';
import { remember } from '../numeric/once';
import { covarianceOf, type Covariance } from '../regression/covariance';
import { fitDesign, type Fit } from '../regression/fit';
import type { Model } from '../regression/inference';
import { Refusal, type Failure } from '../table/notice';
import type { ImportedTable, ImportReport } from '../table/settings';
import { namesOf, type Table } from '../table/table';
import { prepare } from './prepare';
import type { DataSpec, ModelSpec } from './spec';

interface Fitted {
  fit: Fit;
  covariances: Map<string, Covariance>;
  models: Map<string, Model>;
}

/** Fits are kept until they hold this many rows in all, but always the last, and with exclusions its ghost too. */
const CACHED_ROWS = 500_000;
const MOST_CACHED_FITS = 64;

function clustersOf({ errors, clusters }: ModelSpec): string[] {
  if (errors !== 'cluster') return [];
  if (clusters.length > 0) return clusters;
  throw new Refusal('no-cluster', 'Choose a column to cluster by, under Options.');
}

/** Equal for models that differ only in how their one fit is judged. */
function fitKey(spec: ModelSpec): string {
  return JSON.stringify([spec.formula, spec.filter, spec.excluded, spec.weights, clustersOf(spec)]);
}

function fitted(design: Design): Fitted {
  return { fit: fitDesign(design), covariances: new Map(), models: new Map() };
}

/** One prepared table and the models recently fitted to it. The worker and the command line both work through it. */
export class Workspace {
  readonly table: Table;
  readonly report: ImportReport;
  /** Before any rows were typed in. */
  readonly importedRows: number;
  readonly skipped: Failure[];
  private readonly fits = new Map<string, Fitted>();

  constructor(
    imported: ImportedTable,
    readonly data: DataSpec,
  ) {
    ({ table: this.table, skipped: this.skipped } = prepare(imported.table, data));
    this.report = imported.report;
    this.importedRows = imported.table.rowCount;
  }

  private design(spec: ModelSpec, common?: Uint8Array): Design {
    const { formula, filter, excluded, weights } = spec;
    const names = namesOf(this.table.columns);
    return buildDesign(this.table, {
      formula: parseFormula(formula, this.table.columns),
      filter: filter.trim() ? parseExpression(filter, this.table.columns) : undefined,
      excluded: excluded.toSorted((a, b) => a - b),
      weights: weights === undefined ? undefined : findName(weights, names),
      clusters: [...new Set(clustersOf(spec).map((name) => findName(name, names)))],
      common,
    });
  }

  /** `common` marks the only rows that may be used. */
  model(spec: ModelSpec, common?: Uint8Array): Model {
    const { errors: kind, lags, level } = spec;
    const fitAfresh = (): Fitted => fitted(this.design(spec, common));
    const { fit, covariances, models } = common ? fitAfresh() : remember(this.fits, fitKey(spec), fitAfresh);
    const hasGhost = [...this.fits.values()].slice(-2).some((last) => last.fit.design.spec.excluded.length > 0);
    const room = Math.max(hasGhost ? 2 : 1, Math.min(MOST_CACHED_FITS, CACHED_ROWS / this.table.rowCount));
    for (const oldest of this.fits.keys()) if (this.fits.size > room) this.fits.delete(oldest);

    const covariance = remember(covariances, `${kind} ${lags}`, () => covarianceOf(fit, { kind, lags }));
    return remember(models, `${kind} ${lags} ${level}`, () => ({ fit, covariance, level }));
  }

  /** The same model, with other threads sharing the work where it is large. */
  async modelInParallel(spec: ModelSpec, lanes: Lane[]): Promise<Model> {
    if (!this.fits.has(fitKey(spec))) {
      const design = this.design(spec);
      // Absorbing effects changes the columns before the kernel sees them.
      if (design.absorbed.length === 0) await solveAhead(design, lanes);
      this.fits.set(fitKey(spec), fitted(design));
    }
    return this.model(spec);
  }
}
