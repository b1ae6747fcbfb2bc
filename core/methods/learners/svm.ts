import { citing } from '../bibliography/works'
import { classWeightParameter } from './class-weight'
import { scalingParameter } from './encoding'
import type { Learner } from './learner'
import { COST } from './linear/weights'
import { svmModel } from './svm/model'
import { fitPairs, type SvmSettings } from './svm/pairs'

export const svm: Learner<SvmSettings> = {
  id: 'svm',
  label: 'Support vector machine',
  summary:
    'The soft-margin SVM, one against one for more than two classes. Its scores follow the ' +
    'decision value and are not calibrated.',
  ...citing('cortes1995'),
  revision: 1,
  pairs: { among: 'allRows', unless: { kernel: 'linear' } },
  parameters: {
    kernel: {
      label: 'Kernel',
      help: '"rbf" is exp(−γ · squared distance), which lets the boundary curve. "linear" keeps it flat.',
      default: 'rbf',
      choices: ['rbf', 'linear'],
    },
    cost: COST,
    gamma: {
      label: 'RBF γ',
      help:
        'A larger γ gives each row a shorter reach. "scale" is 1 / (columns × the variance of ' +
        'all training cells). The linear kernel has no use for it.',
      default: 'scale',
      choices: ['scale'],
      range: { min: 0, max: 1_000_000, aboveMin: true },
    },
    scale: scalingParameter('standard'),
    classWeight: classWeightParameter,
    maxIterations: {
      label: 'Most iterations',
      help: 'The solver stops here, with a note, if it has not reached the optimum.',
      default: 1_000_000,
      range: { min: 1, max: 1_000_000_000, integer: true },
    },
  },
  fit: (data, settings, context) =>
    svmModel(fitPairs(data, settings, context).state, data.classes.length),
}
