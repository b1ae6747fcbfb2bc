import { addScaled } from '#core/base/math'
import { takeInts } from '#core/data/columns'
import type { LabelledRows } from '#core/data/rows'
import type { FitContext } from '../fit-context'
import { classWeightParameter, weigh, type ClassWeight } from './class-weight'
import { fitEncoding, scalingParameter, settled, type Encoding, type Scaling } from './encoding'
import type { Learner, Model } from './learner'
import { FittedDesign } from './linear/fitted-design'
import { LogisticLoss } from './linear/logistic-loss'
import { logitsOf } from './linear/logits'
import { minimise } from './linear/newton'
import { minimiseInRowSpace } from './linear/row-space'
import { softmaxShares } from './linear/softmax'
import { warmStart } from './linear/warm-start'

export type LogisticState = {
  encoding: Encoding
  /** Of the encoded numeric columns. */
  means: Float64Array
  present: number[]
  /**
   * For each present class (of two, for the second alone): one for each numeric column, one for
   * each indicator, and the intercept.
   */
  coefficients: Float64Array
}

export function logisticModel(state: LogisticState, classCount: number): Model {
  const { encoding, present } = state
  return {
    predict(features) {
      const logits = logitsOf(state, features)
      if (logits.length === 1) logits.unshift(new Float64Array(logits[0].length))
      return softmaxShares(logits, present, classCount)
    },
    state: () => ({ kind: 'logistic', ...state, encoding: settled(encoding) }),
  }
}

/** Dividing an indicator by its standard deviation multiplies its penalty by its variance. */
function penaltiesOf({ rows, counts }: FittedDesign, scale: Scaling): number[] {
  return counts.map((count) =>
    scale === 'standard' && count < rows ? (count / rows) * (1 - count / rows) : 1,
  )
}

type LogisticSettings = { cost: number; scale: Scaling; classWeight: ClassWeight }

export function fitLogistic(
  data: LabelledRows,
  { cost, scale, classWeight }: LogisticSettings,
  context: FitContext,
): LogisticState {
  const { weights, present } = weigh(data, classWeight)
  const encoding = fitEncoding(data.features, scale, context)
  // The rows of a class that is not present weigh nothing, so any target will do for them.
  const targetOf = data.classes.map((_, label) => Math.max(0, present.indexOf(label)))
  const targets = takeInts(Int32Array.from(targetOf), data.labels)
  const costs = new Float64Array(weights.length)
  addScaled(costs, cost, weights)
  using design = new FittedDesign(
    encoding,
    data.features,
    present.length === 2 ? 1 : present.length,
  )
  const loss = new LogisticLoss(design, targets, costs, penaltiesOf(design, scale))
  const { coefficients, converged } =
    design.gram === 'rows' && scale !== 'none'
      ? minimiseInRowSpace(loss)
      : minimise(loss, warmStart(loss))
  if (!converged) {
    context.note({ code: 'logistic-not-converged' })
  }
  return {
    encoding,
    means: design.means,
    present,
    coefficients: loss.forModel(coefficients),
  }
}

export const logistic: Learner<LogisticSettings> = {
  id: 'logistic',
  label: 'Logistic regression',
  inText: 'logistic regression',
  family: 'classic learners',
  summary:
    'A linear model of the log-odds with an L2 penalty, multinomial for more than two classes.',
  references: [
    {
      key: 'lecessie1992',
      kind: 'article',
      authors: ['le Cessie, S.', 'van Houwelingen, J. C.'],
      year: 1992,
      title: 'Ridge estimators in logistic regression',
      venue: 'Applied Statistics',
      volume: '41',
      number: '1',
      pages: '191–201',
    },
  ],
  revision: 4,
  parameters: {
    cost: {
      label: 'Cost (C)',
      help: 'What training errors cost against the L2 penalty. A lower cost gives a smoother model.',
      default: 1,
      range: { min: 0.000001, max: 1_000_000 },
      phrases: { '#': 'C = #' },
    },
    scale: scalingParameter('standard'),
    classWeight: classWeightParameter,
  },
  fit: (data, settings, context) =>
    logisticModel(fitLogistic(data, settings, context), data.classes.length),
}
