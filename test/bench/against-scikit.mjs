import { peer } from './harness.mjs'
import { exported, inTurn, runStudy } from './study.mjs'

const oneCore = { oneCore: true }

export const HOLD_OUT = { kind: 'holdout', testShare: 0.25 }

/** `ids` names one learner, or several with commas between. */
export function runLearner(ids, data, validation, samplers = []) {
  const methods = ids.split(',').map((id) => ({ samplers, learner: { id } }))
  return runStudy({ datasets: [data], validation, methods }, oneCore)
}

/** A row for `reportRatios`. Fails the benchmark if Ballast's AUC is over `mostBehind` lower. */
export function againstScikit({ id, sampler, data, validation, mostBehind = 0.002, ...row }) {
  const ours = () => runLearner(id, data, validation, sampler && [{ id: sampler }])
  const before = ours()
  const name = sampler ? `${sampler} + ${id}` : id
  const folds = exported('folds')
  const theirs = () => peer('scikit_learner.py', [name, data.path, folds], oneCore)
  const runs = inTurn(ours, theirs, [before, theirs()])
  if (!(runs.own.auc >= runs.peer.auc - mostBehind)) {
    console.error(`${row.work}: the AUC is more than ${mostBehind} below the peer's.`)
    process.exitCode = 1
  }
  return { peerName: 'scikit-learn', ...row, ...runs }
}
