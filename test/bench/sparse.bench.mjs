// One split of 2,000 × 20,000 with 70 non-zeros a row, on one core. A learner's whole command has a limit.
import { againstScikit, HOLD_OUT, runLearner } from './against-scikit.mjs'
import { sparseFile } from './generated.mjs'
import { machine } from './harness.mjs'
import { medianRun } from './study.mjs'

const MOST_SECONDS = 3
const data = { path: sparseFile({ rows: 2000, columns: 20_000, nonZeros: 70 }) }

// scikit-learn stops well short of the optimum here, which moves its AUC a little either way.
const study = { work: 'logistic', id: 'logistic', data, validation: HOLD_OUT, mostBehind: 0.02 }
const { own, peer } = againstScikit(study)
const timed = (id, samplers) =>
  medianRun([1, 2, 3, 4, 5].map(() => runLearner(id, data, HOLD_OUT, samplers)))
const others = ['knn', 'boosted-trees'].map((id) => ({ id, ...timed(id) }))

console.log(`\n${machine}.\n\n| Learner | Seconds | Limit | AUC |\n| --- | --: | --: | --: |`)
for (const { id, seconds, auc } of [{ id: 'logistic', ...own }, ...others]) {
  const verdict = `${seconds.toFixed(2)}${seconds < MOST_SECONDS ? '' : ' (over)'}`
  console.log(`| ${id} | ${verdict} | ${MOST_SECONDS} | ${auc.toFixed(3)} |`)
  if (seconds >= MOST_SECONDS) process.exitCode = 1
}
for (const id of ['smote', 'enn']) {
  const { seconds, auc } = timed('logistic', [{ id }])
  console.log(`| ${id}, then logistic | ${seconds.toFixed(2)} | | ${auc.toFixed(3)} |`)
}
console.log(
  `\nscikit-learn's logistic regression takes ${peer.seconds.toFixed(2)} s, for an AUC of ${peer.auc.toFixed(3)}.`,
)
