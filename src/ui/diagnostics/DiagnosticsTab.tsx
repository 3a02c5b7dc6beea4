import { useState, type ReactNode } from 'react';
import { useQuery } from '../../state/useQuery';
import { ModelFigure } from '../charts/FigureCard';
import { useModel } from '../context';
import { Card, Prompt } from '../controls/Card';
import { Select } from '../controls/fields';
import { FocusSelect, useFocus } from '../controls/FocusSelect';
import { AssumptionCard } from './AssumptionCard';

function Linearity(): ReactNode {
  const { spec } = useModel();
  const predictors = useQuery('predictors', [spec]).value ?? [];
  const [chosen, setChosen] = useState<string>();
  const predictor =
    predictors.find(({ key }) => key === chosen) ?? predictors.find(({ levels }) => !levels) ?? predictors.at(0);
  const picker = predictor && (
    <Select
      label="Variable"
      layout="inline"
      value={predictor.key}
      choices={predictors.map(({ key, label }) => [key, label])}
      onChange={setChosen}
    />
  );
  return (
    <AssumptionCard
      assumption="linearity"
      title="Linearity"
      tools={picker}
      curved={predictor && !predictor.levels ? predictor.label : undefined}
    >
      <ModelFigure name="byPredictor" subject={predictor?.key} title="Residuals against a variable" nested />
      <ModelFigure name="component" subject={predictor?.key} title="Component plus residual" nested />
    </AssumptionCard>
  );
}

export function DiagnosticsTab(): ReactNode {
  const { focus } = useFocus();
  const { fit, coefficients } = useModel().summary;
  if (Number.isNaN(fit.sigma)) {
    return (
      <Prompt title="The fit is perfect">
        <p>It leaves no residuals, so there is nothing to examine.</p>
      </Prompt>
    );
  }
  const hasTerms = coefficients.some(({ isIntercept }) => !isIntercept);
  return (
    <>
      <p className="quiet">Click, tap or lasso points in any plot to find them in all the others.</p>
      {hasTerms && <Linearity />}
      <AssumptionCard assumption="variance" title="Constant variance">
        <ModelFigure name="scaleLocation" title="Scale–location" nested />
      </AssumptionCard>
      <AssumptionCard assumption="independence" title="Independence">
        <ModelFigure name="inOrder" title="Residuals in order" nested />
        <ModelFigure name="autocorrelations" title="Autocorrelations" nested />
      </AssumptionCard>
      <AssumptionCard assumption="normality" title="Normality">
        <ModelFigure name="quantilesWithEnvelope" title="Normal Q-Q plot" nested />
      </AssumptionCard>
      {hasTerms && <AssumptionCard assumption="collinearity" title="Collinearity" />}
      <Card title="Exogeneity">
        <p className="prose">
          The errors must average zero whatever the independent variables’ values, and no residual test can confirm it.
          Least squares forces the residuals to be uncorrelated with every one of them, so they look clean even when an
          omitted cause, reverse causation or measurement error has biased the estimates. The case has to come from how
          the data arose. The Compare tab shows how far an estimate moves when you add what you can measure.
        </p>
      </Card>
      <AssumptionCard assumption="influence" title="Influence" tools={<FocusSelect label="Coefficient" inline />}>
        <ModelFigure name="influence" title="Leverage and studentised residuals" nested />
        {focus && <ModelFigure name="addedVariable" subject={focus.term} title="Added-variable plot" nested />}
      </AssumptionCard>
    </>
  );
}
