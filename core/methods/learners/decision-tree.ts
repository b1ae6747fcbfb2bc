import type { Learner } from './learner'
import { averageOf, CRITERION, type BaggingSettings } from './trees/forest'
import { TreeGrower } from './trees/grower'
import { treeLimits, treeParameters, withClassWeight, type TreeSettings } from './trees/settings'

type DecisionTreeSettings = TreeSettings & Pick<BaggingSettings, 'criterion'> & { pruning: number }

export const decisionTree: Learner<DecisionTreeSettings> = {
  id: 'decision-tree',
  label: 'Decision tree',
  inText: 'a decision tree',
  family: 'trees and forests',
  summary:
    'One tree of two-way splits (CART), by Gini impurity or entropy, with optional cost-complexity pruning.',
  references: [
    {
      key: 'breiman1984',
      kind: 'book',
      authors: ['Breiman, L.', 'Friedman, J. H.', 'Olshen, R. A.', 'Stone, C. J.'],
      year: 1984,
      title: 'Classification and Regression Trees',
      venue: 'Wadsworth',
    },
  ],
  revision: 2,
  parameters: {
    criterion: CRITERION,
    pruning: {
      label: 'Pruning',
      help: 'A branch is kept only if it lowers the tree’s impurity by more than this for each leaf that it adds (scikit-learn’s ccp_alpha). 0 prunes nothing; 0.001 to 0.02 is a usual range.',
      default: 0,
      range: { min: 0, max: 1 },
      phrases: { '0': 'no pruning', '#': 'cost-complexity pruning at #' },
      unremarkable: 0,
    },
    ...treeParameters,
    maxFeatures: { ...treeParameters.maxFeatures, default: 'all' },
  },
  fit(data, settings, context) {
    const weighted = withClassWeight(data, settings.classWeight)
    using grower = new TreeGrower(weighted, context.random, settings)
    const limits = treeLimits(settings, data.features.length, context)
    const tree = grower.grow({ ...limits, pruning: settings.pruning })
    if (settings.pruning > 0 && tree.feature.length === 1) {
      context.note({ code: 'pruned-to-root' })
    }
    return averageOf([tree], data.classes.length)
  },
}
