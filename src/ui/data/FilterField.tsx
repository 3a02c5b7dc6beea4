import type { ReactNode } from 'react';
import { parseExpression } from '../../formula/names';
import { changeModel } from '../../state/actions';
import { useWork } from '../../state/work';
import { attempt } from '../../table/notice';
import { useOutline } from '../context';
import { TextField } from '../controls/fields';

export function FilterField(): ReactNode {
  const { columns } = useOutline();
  const filter = useWork(({ model }) => model.filter);
  function commit(text: string): string | undefined {
    const failure = text.trim() ? attempt(() => parseExpression(text, columns)).failure : undefined;
    if (!failure) changeModel({ filter: text.trim() });
    return failure?.message;
  }
  return (
    <TextField
      label="Keep only rows where"
      value={filter}
      onCommit={commit}
      placeholder={'year == 1988 & state != "nm"'}
      look="code"
    />
  );
}
