import type { ReactNode } from 'react';
import { toHtml, toLatex, toMarkdown, toTabSeparated } from '../../export/tableFormats';
import type { ResultTable } from '../../report/resultTable';
import { say } from '../../state/session';
import { Card } from '../controls/Card';
import { download, fileStem } from '../controls/download';
import { Action, Menu } from '../controls/Menu';
import { TableView, type TableViewProps } from './TableView';

async function copy(table: ResultTable): Promise<void> {
  const flavours = { 'text/html': toHtml(table), 'text/plain': toTabSeparated(table) };
  await navigator.clipboard.write([
    new ClipboardItem(
      Object.fromEntries(Object.entries(flavours).map(([type, text]) => [type, new Blob([text], { type })])),
    ),
  ]);
  say('Copied. Paste it into a document or a spreadsheet.');
}

export function TableMenu({ table }: { table: ResultTable }): ReactNode {
  const stem = fileStem(table.title);
  return (
    <Menu label={`Copy or save: ${table.title}`}>
      <Action text="Copy" run={() => copy(table)} />
      <Action
        text="Save as Excel"
        run={async () => download(await (await import('../../export/workbook')).toWorkbook(table), `${stem}.xlsx`)}
      />
      <Action
        text="Save as CSV"
        run={async () => download(await (await import('../../export/csv')).tableCsv(table), `${stem}.csv`)}
      />
      <Action text="Save as LaTeX" run={() => download(toLatex(table), `${stem}.tex`)} />
      <Action text="Save as Markdown" run={() => download(toMarkdown(table), `${stem}.md`)} />
    </Menu>
  );
}

interface TableCardProps extends TableViewProps {
  tools?: ReactNode;
  busy?: boolean;
  nested?: boolean;
  className?: string;
  /** Shown under the table. */
  children?: ReactNode;
}

export function TableCard({ tools, busy, nested, className, children, ...view }: TableCardProps): ReactNode {
  return (
    <Card
      title={view.table.title}
      busy={busy}
      nested={nested}
      className={className}
      tools={
        <>
          {tools}
          <TableMenu table={view.table} />
        </>
      }
    >
      <TableView {...view} />
      {children}
    </Card>
  );
}
