// Each of these loads its code only when it is used.

import type { ModelSpec } from '../analysis/spec';
import type { Workspace } from '../analysis/workspace';
import type { Report } from '../export/report';
import type { Language } from '../export/scripts/script';
import type { Document, Saved } from '../project/document';
import { rowsToPredict } from './predictionQueries';

export const exportQueries = {
  async columnsInUse({ table }: Workspace, document: Document): Promise<string[]> {
    return (await import('../project/shared')).columnsInUse(table, document);
  },

  /** The link's fragment, or null where it would be too long. */
  async link(
    workspace: Workspace,
    source: Saved['source'],
    document: Document,
    onlyUsed: boolean,
  ): Promise<string | null> {
    const [{ withOwnData }, { toFragment }, { toSaved }] = await Promise.all([
      import('../project/shared'),
      import('../project/link'),
      import('../project/document'),
    ]);
    const shared = source.example ? { csv: undefined, document } : withOwnData(workspace, document, onlyUsed);
    return (shared && (await toFragment(toSaved({ ...source, csv: shared.csv }, shared.document)))) ?? null;
  },

  async projectFile(_: Workspace, saved: Saved, file?: Blob): Promise<Blob> {
    return (await import('../project/projectFile')).writeProject(saved, file);
  },

  async report(workspace: Workspace, fileName: string, document: Document): Promise<Report> {
    return (await import('../export/report')).buildReport(workspace, fileName, { ...document, ...document.view });
  },

  async script(workspace: Workspace, spec: ModelSpec, language: Language, dataFile: string): Promise<string> {
    return (await import('../export/scripts/script')).writeScript(workspace, spec, language, dataFile);
  },

  async scriptData(workspace: Workspace, spec: ModelSpec, language: Language): Promise<Blob> {
    return (await import('../export/scripts/script')).writeScriptData(workspace, spec, language);
  },

  async augmentedData(workspace: Workspace, spec: ModelSpec): Promise<Blob> {
    return (await import('../export/dataCsv')).augmentedCsv(workspace.model(spec));
  },

  async predictedRows(workspace: Workspace, spec: ModelSpec, file?: Blob): Promise<Blob> {
    const { table, rows } = await rowsToPredict(workspace, spec, file);
    return (await import('../export/dataCsv')).predictionsCsv(workspace.model(spec), table, rows);
  },
};
