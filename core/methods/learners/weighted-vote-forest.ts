import { classWeightParameter, classWeights, type ClassWeight } from './class-weight'
import { withVoteWeights } from './combined'
import type { Learner } from './learner'
import { randomForest } from './random-forest'
import { forestParameters, type BaggingSettings } from './trees/forest'

export const weightedVoteForest: Learner<BaggingSettings & { voteWeight: ClassWeight }> = {
  id: 'weighted-vote-forest',
  label: 'Weighted-vote forest',
  inText: 'a weighted-vote forest',
  family: 'bagging for imbalanced data',
  summary:
    'A random forest in which a vote for a small class weighs more. It follows the idea of class-weighted voting, with one weight a class for all the trees.',
  references: [
    {
      key: 'zhu2018',
      kind: 'article',
      authors: ['Zhu, M.', 'Xia, J.', 'Jin, X.', 'Yan, M.', 'Cai, G.', 'Yan, J.', 'Ning, G.'],
      year: 2018,
      title: 'Class weights random forest algorithm for processing class imbalanced medical data',
      venue: 'IEEE Access',
      volume: '6',
      pages: '4641–4652',
    },
  ],
  adapted: true,
  revision: 2,
  parameters: {
    ...forestParameters,
    voteWeight: {
      ...classWeightParameter,
      label: 'Vote weight',
      help: '"balanced" weighs a vote in inverse proportion to its class’s size. A number is the weight of a positive vote, against 1 for a negative one. Weights by label, such as {"rare": 5}, leave the other classes at 1.',
      default: 'balanced',
      choices: ['balanced'],
      phrases: { balanced: 'balanced vote weights' },
    },
  },
  fit(data, { voteWeight, ...settings }, context) {
    const forest = randomForest.fit(data, { ...settings, classWeight: 'none' }, context)
    return withVoteWeights(forest, Float64Array.from(classWeights(data, voteWeight)))
  },
}
