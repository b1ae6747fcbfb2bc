import { RATIO, shrinkTargets } from '../samplers/targets'
import { drawByHardness, selfPacedFactor } from './adaboost/hardness'
import { weightsOfChosen } from './adaboost/samples'
import { depthLimit, withoutWeightless } from './adaboost/settings'
import type { Learner } from './learner'
import { averageOf, forestParameters } from './trees/forest'
import { TreeGrower } from './trees/grower'
import { treeParameters, type TreeSettings } from './trees/settings'
import { meanShares, type Tree } from './trees/tree'

type SelfPacedSettings = {
  trees: number
  bins: number
  maxDepth: TreeSettings['maxDepth']
  ratio: number
}

export const selfPaced: Learner<SelfPacedSettings> = {
  id: 'self-paced',
  label: 'Self-paced ensemble',
  inText: 'a self-paced ensemble',
  summary:
    'Averages trees grown on under-samples that move from easy majority rows to an even mix of easy and hard ones.',
  references: [
    {
      key: 'liu2020',
      kind: 'inproceedings',
      authors: ['Liu, Z.', 'Cao, W.', 'Gao, Z.', 'Bian, J.', 'Chen, H.', 'Chang, Y.', 'Liu, T.-Y.'],
      year: 2020,
      title: 'Self-paced ensemble for highly imbalanced massive data classification',
      venue: 'IEEE 36th International Conference on Data Engineering',
      pages: '841–852',
    },
  ],
  revision: 1,
  parameters: {
    trees: { ...forestParameters.trees, default: 50 },
    bins: {
      label: 'Hardness bins',
      help: 'Majority rows are put in this many bins by how wrong the trees so far are about them, and each bin is sampled separately.',
      default: 5,
      range: { min: 1, max: 100, integer: true },
      phrases: { '#': '# hardness bins' },
    },
    maxDepth: treeParameters.maxDepth,
    ratio: RATIO,
  },
  fit(given, settings, context) {
    const data = withoutWeightless(given)
    const { features, labels } = data
    const classCount = data.classes.length
    const targets = shrinkTargets(data, settings.ratio, context)
    const weights = data.weights ?? new Float64Array(labels.length).fill(1)
    using grower = new TreeGrower(data, context.random)
    const limits = depthLimit(data, settings.maxDepth)
    const trees: Tree[] = []
    // All equal at first, which makes one bin and so a plain random sample.
    const hardness = new Float64Array(labels.length)
    while (trees.length < settings.trees) {
      const pace = {
        binCount: settings.bins,
        factor: selfPacedFactor(trees.length / settings.trees),
      }
      grower.reweigh(
        weightsOfChosen(weights, targets, (target) =>
          drawByHardness(target, hardness, pace, context.random),
        ),
      )
      trees.push(grower.grow(limits))
      const shares = meanShares(trees.slice(-1), features, classCount)
      for (let row = 0; row < labels.length; row++) {
        const miss = 1 - shares[row * classCount + labels[row]]
        hardness[row] += (miss - hardness[row]) / trees.length
      }
    }
    return averageOf(trees, classCount)
  },
}
