// `auto` beside five peers on the KEEL sets, on the same folds. BALLAST_SEED picks other folds.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ballast, datasetPath, machine, peer, scratch } from './harness.mjs'

/** Asked for AUC, `auto` gives the same scores and threshold as for G-mean, so one run serves both. */
const ASKED = { auc: 'gMean', gMean: 'gMean', f1: 'f1' }
const LABELS = { auc: 'AUC', gMean: 'G-mean', f1: 'F1' }
const METRICS = Object.keys(ASKED)
const seed = Number(process.env.BALLAST_SEED ?? 1)
const folder = datasetPath('keel')
const database = ['--db', join(scratch, 'auto.db')]
const [preset, folds] = ['preset.json', 'folds.csv'].map((name) => join(scratch, name))

const nameFor = (metric) => `\`auto\` for ${LABELS[metric]}`
const methods = [...new Set(Object.values(ASKED))].map((metric) => ({
  name: nameFor(metric),
  learner: { id: 'auto', metric },
}))
writeFileSync(
  preset,
  JSON.stringify({ datasets: [folder], validation: { folds: 5 }, seed, methods }),
)
const run = ballast([...database, 'run', preset, '--workers', '2', '--json'])
ballast([...database, 'export', '1', 'folds', '--out', folds])
const peers = peer('auto_peers.py', [folder, folds, String(seed)], { oneCore: true })

/** By method, data set and metric. */
const figures = { ...Object.fromEntries(methods.map(({ name }) => [name, {}])), ...peers }
for (const { method, dataset, metrics } of JSON.parse(run.output).results) {
  figures[method][dataset] = Object.fromEntries(METRICS.map((id) => [id, metrics[id].mean]))
}
const datasets = Object.keys(figures[methods[0].name]).sort()
// Every other set, from the first, helped to shape `auto`: see docs/performance.md.
const unseen = datasets.filter((_, at) => at % 2 === 1)

const meanOf = (method, metric, sets) =>
  sets.reduce((total, set) => total + figures[method][set][metric], 0) / sets.length
const leadOn = (metric, sets) =>
  meanOf(nameFor(ASKED[metric]), metric, sets) -
  Math.max(...Object.keys(peers).map((name) => meanOf(name, metric, sets)))
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`)

console.log(`\n${datasets.length} KEEL sets, five folds, seed ${seed}. ${machine}.\n`)
printRow(['Method', ...Object.values(LABELS)])
printRow(['---', ...METRICS.map(() => '--:')])
for (const name of Object.keys(figures)) {
  printRow([name, ...METRICS.map((metric) => meanOf(name, metric, datasets).toFixed(3))])
}
for (const [label, sets] of [
  ['Lead over the best peer', datasets],
  [`The same on the ${unseen.length} unseen sets`, unseen],
]) {
  printRow([label, ...METRICS.map((metric) => leadOn(metric, sets).toFixed(3))])
}
console.log(
  `\n\`auto\` took ${(run.seconds / methods.length).toFixed(0)} s a metric on two workers.`,
)
process.exitCode = METRICS.every((metric) => leadOn(metric, datasets) > 0) ? 0 : 1
