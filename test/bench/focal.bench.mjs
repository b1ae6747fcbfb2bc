// Boosted trees on HTRU2 and one core, against the faster of LightGBM and XGBoost.
import { datasetPath, peer } from './harness.mjs'
import { boosting, exported, inTurn, reportRatios, runStudy } from './study.mjs'

const oneCore = { oneCore: true }
const data = datasetPath('paper/HTRU_2.csv')
const KINDS = [
  { gammas: [0, 1, 2], builtIn: false, loss: 'focal objective', must: 3.5, aim: 10 },
  { gammas: [0], builtIn: true, loss: 'own log loss', must: 2, aim: 5 },
]

function measure({ gammas, builtIn, loss, must, aim }, depth) {
  const learners = gammas.map((gamma) => boosting(gamma, depth))
  const methods = learners.map((learner) => ({ learner }))
  const ours = () => runStudy({ datasets: [data], validation: { repeats: 3 }, methods }, oneCore)
  const own = ours()
  const folds = exported('folds')
  const theirs = (library) => ({
    library,
    ...peer(
      'boosting.py',
      [data, folds, JSON.stringify({ library, learners, builtIn, threads: 1 })],
      oneCore,
    ),
  })
  // Only the faster peer is run again.
  const [first] = ['LightGBM', 'XGBoost'].map(theirs).sort((a, b) => a.seconds - b.seconds)
  const runs = inTurn(ours, () => theirs(first.library), [own, first])
  const work = `HTRU2, γ = ${gammas.join(', ')}, depth ${depth}`
  const peerName = `${first.library}, ${loss}`
  return { work, peerName, ...runs, must, aim }
}

reportRatios(KINDS.flatMap((kind) => [3, 6].map((depth) => measure(kind, depth))))
