import { Pin } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Comparison } from '../../analysis/compare';
import { withCurrent, type NamedModel } from '../../analysis/spec';
import type { Summary } from '../../analysis/summary';
import { simpleFormulas } from '../../formula/edit';
import { printFormula } from '../../formula/formula';
import { comparabilityWarning, comparedTerms, comparisonTable, nestedTestTable } from '../../report/comparisonTables';
import { coefficientPlot } from '../../report/figures/comparison';
import { pin } from '../../state/actions';
import { useQuery } from '../../state/useQuery';
import { changeView, useWork } from '../../state/work';
import { FigureCard } from '../charts/FigureCard';
import { useFormula, useModel } from '../context';
import { Button } from '../controls/Button';
import { Check, plainChoices, Select } from '../controls/fields';
import { FailureLine, NoticeLine } from '../controls/Notices';
import { TableCard } from '../tables/TableCard';
import { PinnedModels } from './PinnedModels';
import { Waterfall } from './Waterfall';
import './compare.css';

function Toolbar({ models }: { models: NamedModel[] }): ReactNode {
  const { spec } = useModel();
  const formula = useFormula();
  const isPinned = useWork(({ pinned }) => pinned.length === models.length);
  const simple = formula ? simpleFormulas(formula) : [];
  const pinSimple = (): void =>
    pin(
      ...simple.map(({ name, formula: own }) => ({
        name: `${name} alone`,
        model: { ...spec, formula: printFormula(own) },
      })),
      { name: 'Multiple', model: spec },
    );
  return (
    <div className="row">
      <Button look="primary" disabled={isPinned} onClick={() => pin({ model: spec })}>
        <Pin />
        Pin the current model
      </Button>
      <Button disabled={simple.length < 2} onClick={pinSimple}>
        Simple versus multiple
      </Button>
      {models.length < 2 && <p className="quiet">Pin this model and change it to see both side by side.</p>}
    </div>
  );
}

function CoefficientPlot({ names, summaries }: { names: string[]; summaries: (Summary | undefined)[] }): ReactNode {
  const focus = useWork(({ view }) => view.focus);
  const { label, figure } = useMemo(() => {
    const coefficients = summaries.flatMap((summary) => summary?.coefficients ?? []);
    const chosen = coefficients.find(({ term }) => term === focus)?.label ?? comparedTerms(summaries).at(0);
    return { label: chosen, figure: coefficientPlot(names, summaries, chosen ?? '') };
  }, [names, summaries, focus]);
  if (label === undefined) return null;
  const setFocus = (chosen: string): void =>
    changeView({
      focus: summaries.flatMap((summary) => summary?.coefficients ?? []).find((row) => row.label === chosen)!.term,
    });
  return (
    <FigureCard
      title="Coefficient plot"
      figure={figure}
      tools={
        <Select
          label="Term"
          layout="unlabelled"
          value={label}
          choices={plainChoices(comparedTerms(summaries))}
          onChange={setFocus}
        />
      }
    />
  );
}

function SideBySide({ models, comparison }: { models: NamedModel[]; comparison: Comparison }): ReactNode {
  const { hideStars, commonRows } = useWork(({ view }) => view);
  const { names, summaries } = useMemo(
    () => ({ names: models.map(({ name }) => name), summaries: comparison.summaries.map(({ value }) => value) }),
    [models, comparison],
  );
  const warning = comparabilityWarning(comparison);
  return (
    <>
      {(warning || commonRows) && (
        <NoticeLine message={warning ?? 'The models are fitted on the rows that they have in common.'}>
          {(commonRows || !comparison.sameRows) && (
            <Button look="link" onClick={() => changeView({ commonRows: !commonRows })}>
              {commonRows ? 'Use each model’s own rows' : 'Refit on the common rows'}
            </Button>
          )}
        </NoticeLine>
      )}
      <div className={`side-by-side ${models.length > 5 ? 'many' : ''}`}>
        <TableCard
          table={comparisonTable(names, comparison, !hideStars)}
          centred
          tools={<Check label="Stars" value={!hideStars} onChange={(on) => changeView({ hideStars: !on })} />}
        />
        <CoefficientPlot names={names} summaries={summaries} />
      </div>
      {comparison.nested.length > 0 && <Waterfall models={models} comparison={comparison} />}
      {comparison.tests.length > 0 && <TableCard table={nestedTestTable(names, comparison)} className="capped" />}
    </>
  );
}

export function CompareTab(): ReactNode {
  const { spec } = useModel();
  const pinned = useWork((work) => work.pinned);
  const commonRows = useWork(({ view }) => !!view.commonRows);
  const models = withCurrent(pinned, spec);
  const { value, args, failure, pending } = useQuery('comparison', [models, commonRows]);
  return (
    <>
      <Toolbar models={models} />
      {failure && <FailureLine failure={failure} />}
      <div className="stack" aria-busy={pending}>
        {value && <SideBySide models={args![0]} comparison={value} />}
      </div>
      {pinned.length > 0 && <PinnedModels />}
    </>
  );
}
