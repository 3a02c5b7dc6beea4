import type { ReactNode } from 'react';
import { ENCODING_NAMES, importSummary, SEPARATOR_NAMES } from '../../report/importSummary';
import { changeImport } from '../../state/dataChanges';
import { useWork } from '../../state/work';
import type { SetAside } from '../../table/settings';
import { count } from '../../table/wording';
import { useOutline } from '../context';
import { Card } from '../controls/Card';
import { Check, choicesOf, plainChoices, Select, TextField } from '../controls/fields';
import { ImportNoticeLine, NoticeList } from '../controls/Notices';
import { TableView } from '../tables/TableView';

function setHeaderRow(text: string): string | Promise<void> {
  return /^\d{1,7}$/.test(text.trim())
    ? changeImport({ headerRow: Number(text) })
    : 'Give a row number, or 0 for none.';
}

function Settings(): ReactNode {
  const { format, sheet, sheets, encoding, separator, decimal = '.', headerRow } = useOutline().report;
  const { missingCodes = [], keepAllRows } = useWork(({ data }) => data.settings);
  const setCodes = (text: string): Promise<void> =>
    changeImport({
      missingCodes: text
        .split(/;|,(?!\d)/)
        .map((code) => code.trim())
        .filter(Boolean),
    });
  return (
    <div className="row fields">
      {sheets && (
        <Select
          label="Sheet"
          value={sheet!}
          choices={plainChoices(sheets)}
          onChange={(chosen) => changeImport({ sheet: chosen, headerRow: undefined })}
        />
      )}
      {encoding && (
        <Select
          label="Encoding"
          value={encoding}
          choices={choicesOf(ENCODING_NAMES)}
          onChange={(chosen) => changeImport({ encoding: chosen })}
        />
      )}
      {separator && (
        <Select
          label="Separator"
          value={separator}
          choices={choicesOf(SEPARATOR_NAMES)}
          onChange={(chosen) => changeImport({ separator: chosen })}
        />
      )}
      {format !== 'stata' && (
        <Select
          label="Decimal mark"
          value={decimal}
          choices={[
            ['.', 'Point: 1.5'],
            [',', 'Comma: 1,5'],
          ]}
          onChange={(chosen) => changeImport({ decimal: chosen })}
        />
      )}
      {format !== 'stata' && (
        <TextField label="Header row" look="short" value={String(headerRow)} onCommit={setHeaderRow} />
      )}
      <TextField label="Missing codes" value={missingCodes.join(', ')} placeholder="-99, refused" onCommit={setCodes} />
      {format !== 'stata' && (
        <Check label="Keep totals and notes" value={keepAllRows} onChange={(on) => changeImport({ keepAllRows: on })} />
      )}
    </div>
  );
}

function SetAsideRows({ rows }: { rows: SetAside[] }): ReactNode {
  const table = {
    title: 'Rows set aside',
    columns: ['Line', 'Taken for', 'Content'],
    rows: rows.map(({ line, reason, text }) => ({ cells: [String(line), reason, text] })),
    notes: [],
  };
  return (
    <details>
      <summary>{count(rows.length, 'row')} set aside</summary>
      <TableView table={table} />
    </details>
  );
}

export function ImportPanel(): ReactNode {
  const { report } = useOutline();
  return (
    <Card title="How the file was read">
      <p>{importSummary(report)}</p>
      <Settings />
      <NoticeList
        shown={5}
        lines={report.notices.map((notice) => (
          <ImportNoticeLine key={notice.message} notice={notice} />
        ))}
      />
      {report.setAside.length > 0 && <SetAsideRows rows={report.setAside} />}
    </Card>
  );
}
