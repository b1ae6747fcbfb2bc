import type { LabelledRows } from '#core/data/rows'
import type { FitContext } from '#core/methods/fit-context'
import { MOST_BINS } from '#core/methods/kernels/boosting'
import { FEWEST_SPARSE_FEATURES } from './boosting/binning'
import { ensembleAfter, type BoostingSettings } from './boosting/ensemble'
import { lossParameters } from './boosting/loss'
import { ensembleModel } from './boosting/predictor'
import { trainEnsemble } from './boosting/train'
import { nodeCount } from './boosting/tree'
import type { Learner, Model } from './learner'
import { treeParameters } from './trees/settings'

const share = { min: 0, max: 1, aboveMin: true }

function fitRounds(
  data: LabelledRows,
  settings: BoostingSettings,
  context: FitContext,
  endRound?: () => void,
): (rounds: number, note: FitContext['note']) => Model {
  const training = trainEnsemble(data, settings, context, endRound)
  return (rounds, note) => {
    const ensemble = ensembleAfter(training, rounds)
    if (ensemble.rounds.length === 0) {
      note({ code: 'no-useful-round' })
    } else if (ensemble.rounds.flat().every((tree) => nodeCount(tree) === 1)) {
      note({ code: 'no-split-found', isPenalised: settings.l1 > 0 || settings.minGain > 0 })
    }
    if (ensemble.overshot) {
      note({ code: 'trees-shortened' })
    }
    return ensembleModel(ensemble)
  }
}

export const boostedTrees: Learner<BoostingSettings> = {
  id: 'boosted-trees',
  label: 'Boosted trees',
  inText: 'gradient-boosted trees',
  family: 'trees and forests',
  summary:
    'Gradient boosted trees with focal loss, which turns down the rows that are already easy.',
  references: [
    {
      key: 'friedman2001',
      kind: 'article',
      authors: ['Friedman, J. H.'],
      year: 2001,
      title: 'Greedy function approximation: a gradient boosting machine',
      venue: 'The Annals of Statistics',
      volume: '29',
      number: '5',
      pages: '1189–1232',
    },
    {
      key: 'lin2017focal',
      kind: 'inproceedings',
      authors: ['Lin, T.-Y.', 'Goyal, P.', 'Girshick, R.', 'He, K.', 'Dollár, P.'],
      year: 2017,
      title: 'Focal loss for dense object detection',
      venue: 'Proceedings of the IEEE International Conference on Computer Vision',
      pages: '2980–2988',
    },
  ],
  revision: 4,
  // Those after the second changed only columns of many categories, and the rounding on mostly-zero data.
  revisionOn: ({ rows, features, nominal }) =>
    (nominal > 0 && rows > MOST_BINS) || features >= FEWEST_SPARSE_FEATURES ? 4 : 2,
  givesImportance: true,
  parameters: {
    gamma: lossParameters.gamma,
    rounds: {
      label: 'Rounds',
      help: 'The number of trees; with more than two classes, of trees for each class.',
      default: 100,
      range: { min: 1, max: 100_000, integer: true },
      phrases: { '1': 'one round', '#': '# rounds' },
    },
    maxDepth: {
      label: 'Maximum depth',
      help: 'The most splits from the root of a tree to a leaf.',
      default: 3,
      range: { min: 1, max: 30, integer: true },
    },
    learningRate: {
      label: 'Learning rate',
      help: "The share of each tree's step that is taken.",
      default: 0.1,
      range: share,
    },
    classWeight: lossParameters.classWeight,
    beta: lossParameters.beta,
    classGamma: lossParameters.classGamma,
    l2: {
      label: 'L2 (λ)',
      advanced: true,
      help: "Added to a leaf's curvature, which shrinks leaves that rest on little evidence.",
      default: 1,
      range: { min: 0, max: 1_000_000 },
      phrases: { '#': 'an L2 penalty of #' },
    },
    l1: {
      label: 'L1',
      advanced: true,
      help: "Taken off a leaf's summed gradient, which sets weak leaves to zero. XGBoost's alpha.",
      default: 0,
      range: { min: 0, max: 1_000_000 },
      phrases: { '#': 'an L1 penalty of #' },
      unremarkable: 0,
    },
    minGain: {
      label: 'Minimum gain',
      advanced: true,
      help: "A split must gain more than this. XGBoost's min_split_loss.",
      default: 0,
      range: { min: 0, max: 1_000_000 },
      unremarkable: 0,
    },
    minLeafRows: {
      label: 'Minimum rows per leaf',
      advanced: true,
      help: 'The fewest training rows in a leaf.',
      default: 5,
      range: { min: 1, max: 1_000_000, integer: true },
      phrases: treeParameters.minLeafRows.phrases,
    },
    maxStep: {
      label: 'Largest step',
      advanced: true,
      help: "The bound on a leaf's Newton step, before the learning rate.",
      default: 10,
      range: { min: 0, max: 1000, aboveMin: true },
      unremarkable: 10,
    },
    rowSubsample: {
      label: 'Row share',
      advanced: true,
      help: 'The share of the rows that each tree is grown on.',
      default: 1,
      range: share,
      unremarkable: 1,
    },
    featureSubsample: {
      label: 'Feature share',
      advanced: true,
      help: 'The share of the features that each tree may split on.',
      default: 1,
      range: share,
      unremarkable: 1,
    },
    cuts: {
      label: 'Cuts',
      advanced: true,
      help: 'With "random", each feature offers one random cut, as in extra trees, and a split takes the best of those. That is smoother, and needs more rounds or depth.',
      default: 'best',
      former: 'best',
      choices: ['best', 'random'],
      phrases: {
        best: 'the best cut of each attribute',
        random: 'one random cut of each attribute',
      },
      unremarkable: 'best',
    },
    earlyStopping: {
      label: 'Early stopping',
      advanced: true,
      help: 'Stop after this many rounds without a lower loss on rows that are held out of the training fold, and keep the best round.',
      default: 'off',
      choices: ['off'],
      range: { min: 1, max: 100_000, integer: true },
      phrases: { off: 'no early stopping', '#': 'early stopping with a patience of #' },
      unremarkable: 'off',
    },
    validationShare: {
      label: 'Held-out share',
      advanced: true,
      help: 'For early stopping: the share of each class that is held out, before any resampling.',
      default: 0.1,
      range: { min: 0.01, max: 0.5 },
      unusedWith: { earlyStopping: ['off'] },
    },
  },
  validationShare: ({ earlyStopping, validationShare }) =>
    earlyStopping === 'off' ? 0 : validationShare,
  fitRounds,
  fit: (data, settings, context) =>
    fitRounds(data, settings, context)(settings.rounds, context.note),
}
