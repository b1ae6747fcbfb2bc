import type { FitContext } from '#core/methods/fit-context'
import type { LabelledRows } from '#core/data/rows'
import type { BinnedRows } from './binned-rows'
import { Booster } from './booster'
import type { BoostingSettings, Ensemble, Foundation } from './ensemble'
import { FocalLoss } from './focal-loss'
import { rowsAtStart } from './predictor'
import type { Tree } from './tree'

/** Follows the loss of rows that are not trained on. Returns the best round so far. */
function watcher(
  foundation: Foundation,
  rows: BinnedRows,
  validation: LabelledRows,
): (trees: Tree[]) => number {
  const focalLoss = new FocalLoss(rows, validation, foundation.classWeights, foundation.gamma)
  let [round, bestRound, bestLoss] = [0, 0, focalLoss.evaluate()]
  return (trees) => {
    rows.addRound(trees)
    round++
    const loss = focalLoss.evaluate()
    if (loss < bestLoss) [bestRound, bestLoss] = [round, loss]
    return bestRound
  }
}

export function trainEnsemble(
  data: LabelledRows,
  settings: BoostingSettings,
  { random, validation }: FitContext,
): Ensemble {
  using booster = new Booster(data, settings, random)
  const patience = settings.earlyStopping === 'off' ? Infinity : settings.earlyStopping
  using heldOut = validation && rowsAtStart(booster.foundation, validation.features)
  const watch = validation && heldOut && watcher(booster.foundation, heldOut, validation)
  const rounds: Tree[][] = []
  const trainingLoss = new Float64Array(settings.rounds + 1).fill(booster.loss)
  let kept = 0
  while (rounds.length < settings.rounds && rounds.length - kept < patience) {
    const trees = booster.round()
    trainingLoss[rounds.push(trees)] = booster.loss
    kept = watch ? watch(trees) : rounds.length
  }
  return {
    ...booster.foundation,
    rounds: rounds.slice(0, kept),
    trainingLoss: trainingLoss.fill(trainingLoss[kept], kept),
    overshot: booster.overshot,
  }
}
