import type { ReactNode } from 'react';
import { texMatrix, texNumber } from '../../report/tex';
import { useQuery } from '../../state/useQuery';
import { list } from '../../table/wording';
import { useModel } from '../context';
import { Card } from '../controls/Card';
import { FailureLine } from '../controls/Notices';
import { Tex } from '../controls/Tex';

const tex = String.raw;
const column = (values: number[]): string => texMatrix(values.map((value) => [value]));

export default function Derivation(): ReactNode {
  const { spec, summary } = useModel();
  const { value, failure, pending } = useQuery('derivation', [spec]);
  if (failure) return <FailureLine failure={failure} />;
  if (!value) return null;
  const { simple, matrices } = value;
  const { sigma } = summary.fit;
  return (
    <>
      <Card title="Simple regression" busy={pending}>
        <p className="prose">
          Least squares chooses the intercept a and the slope b that make the sum of squared residuals as small as it
          can be.
        </p>
        <Tex source={tex`\mathrm{RSS}(a,b) = \sum_i (y_i - a - b\,x_i)^2`} />
        <p className="prose">
          At the minimum both derivatives are zero. So the residuals sum to zero, and are uncorrelated with x.
        </p>
        <Tex
          source={tex`\frac{\partial\,\mathrm{RSS}}{\partial a} = -2\sum_i (y_i - a - b\,x_i) = 0 \qquad \frac{\partial\,\mathrm{RSS}}{\partial b} = -2\sum_i x_i\,(y_i - a - b\,x_i) = 0`}
        />
        <p className="prose">
          The first puts the line through the point of means. Putting that into the second gives the slope. For{' '}
          {summary.response} on {simple.label} alone{summary.weights && ', unweighted'}:
        </p>
        <Tex
          source={tex`b = \frac{\sum (x_i-\bar x)(y_i-\bar y)}{\sum (x_i-\bar x)^2} = \frac{${texNumber(simple.sxy, 5)}}{${texNumber(simple.sxx, 5)}} = ${texNumber(simple.slope)}`}
        />
        <Tex
          source={tex`a = \bar y - b\,\bar x = ${texNumber(simple.meanY, 5)} - (${texNumber(simple.slope, 5)})(${texNumber(simple.meanX, 5)}) = ${texNumber(simple.intercept)}`}
        />
      </Card>
      <Card title="Multiple regression" busy={pending}>
        <p className="prose">
          Put the terms in the columns of X. The same step gives one equation per column: the residuals are orthogonal
          to each.
        </p>
        <Tex
          source={tex`\mathrm{RSS}(\beta) = (y - X\beta)'(y - X\beta) \qquad \frac{\partial\,\mathrm{RSS}}{\partial\beta} = -2X'(y - X\beta) = 0 \quad\Rightarrow\quad \hat\beta = (X'X)^{-1}X'y`}
        />
        <p className="prose">
          The estimate is the truth plus a weighted sum of the errors. If those are independent with one variance,
          estimated by s², its variance follows.
        </p>
        <Tex
          source={tex`\hat\beta = \beta + (X'X)^{-1}X'\varepsilon \quad\Rightarrow\quad \mathrm{Var}(\hat\beta) = s^2\,(X'X)^{-1}`}
        />
        {matrices ? (
          <>
            <p className="prose">
              Here the columns are {list(matrices.labels)}
              {summary.absorbed.length > 0 && ', with the absorbed effects taken out'}
              {summary.weights && ', and each row is multiplied by the root of its weight'}.
            </p>
            <Tex
              source={tex`X'X = ${texMatrix(matrices.crossProducts)} \qquad X'y = ${column(matrices.withResponse)}`}
            />
            <Tex
              source={tex`\hat\beta = ${texMatrix(matrices.inverse)} ${column(matrices.withResponse)} = ${column(matrices.coefficients)}`}
            />
            {!Number.isNaN(sigma) && (
              <Tex
                source={tex`\mathrm{Var}(\hat\beta) = ${texNumber(sigma ** 2)}\,(X'X)^{-1} = ${texMatrix(matrices.inverse.map((row) => row.map((entry) => entry * sigma ** 2)))}`}
              />
            )}
            <p className="prose">The classical standard errors are the roots of that diagonal.</p>
          </>
        ) : (
          <p className="prose">
            This model’s matrices are too large to print. With up to six coefficients they appear here.
          </p>
        )}
        <p className="quiet">
          Leastwise itself never inverts X′X, which loses digits. It solves the same problem by a QR factorisation.
        </p>
      </Card>
    </>
  );
}
