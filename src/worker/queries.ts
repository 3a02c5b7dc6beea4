// Everything the page can ask. Each query takes the workspace first, and returns something small.

import type { Workspace } from '../analysis/workspace';
import { dataQueries } from './dataQueries';
import { exportQueries } from './exportQueries';
import { lessonQueries } from './lessonQueries';
import { modelQueries } from './modelQueries';
import { predictionQueries } from './predictionQueries';

export const queries = { ...dataQueries, ...modelQueries, ...predictionQueries, ...lessonQueries, ...exportQueries };

export type QueryName = keyof typeof queries;
export type QueryArgs<Name extends QueryName> =
  Parameters<(typeof queries)[Name]> extends [Workspace, ...infer Args] ? Args : never;
export type QueryResult<Name extends QueryName> = Awaited<ReturnType<(typeof queries)[Name]>>;
