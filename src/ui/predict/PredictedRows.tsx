import { useRef, useState, type ReactNode } from 'react';
import { request } from '../../state/actions';
import { uniqueId } from '../../state/engine';
import { sayError } from '../../state/session';
import { useQuery } from '../../state/useQuery';
import { count } from '../../table/wording';
import { useModel } from '../context';
import { Button } from '../controls/Button';
import { Card } from '../controls/Card';
import { download } from '../controls/download';
import { FilePicker } from '../controls/FilePicker';
import { FailureLine, NoticeLine, NoticeList } from '../controls/Notices';
import { TableMenu } from '../tables/TableCard';
import { TableView } from '../tables/TableView';

export function PredictedRows(): ReactNode {
  const { spec } = useModel();
  const picker = useRef<HTMLInputElement>(null);
  const [second, setSecond] = useState<{ id: string; file: File }>();
  const { value, failure, pending } = useQuery('rowPredictions', [spec, second]);
  const shown = value && value.total > 0 ? value : undefined;
  const saveAll = (): void =>
    void request('predictedRows', spec, second?.file).then((csv) => download(csv, 'predictions.csv'), sayError);

  const whose = second ? `in ${second.file.name}` : 'with the dependent variable blank';
  const partly =
    shown && shown.total > shown.table.rows.length ? ` The first ${shown.table.rows.length} are shown.` : '';
  return (
    <Card title="Predicted rows" busy={pending} tools={shown && <TableMenu table={shown.table} />}>
      <div className="row">
        {value && (
          <p>
            {shown ? `${count(shown.total, 'row')} ${whose}.${partly}` : 'No row has the dependent variable blank.'}
          </p>
        )}
        <Button onClick={() => picker.current!.click()}>Predict another file’s rows</Button>
        {second && <Button onClick={() => setSecond(undefined)}>Use this file’s blank rows</Button>}
        {shown && <Button onClick={saveAll}>Save all as CSV</Button>}
        <FilePicker
          ref={picker}
          label="File of rows to predict"
          onPick={(file) => setSecond({ id: uniqueId(), file })}
        />
      </div>
      {failure && <FailureLine failure={failure} />}
      <NoticeList lines={shown?.notices.map(({ message }) => <NoticeLine key={message} message={message} />) ?? []} />
      {shown && <TableView table={shown.table} />}
    </Card>
  );
}
