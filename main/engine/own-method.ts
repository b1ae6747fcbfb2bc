// The folds go out, and the scores of the user's own method come back.
import { csvText } from '#core/formats/writers/write-dataset'
import { createHash } from 'node:crypto'
import { studyRows, viewOf } from '#core/data/study-rows'
import { readScores } from '#core/experiment/outside/read-scores'
import { testFolds } from '#core/experiment/outside/test-folds'
import type { OutsideMethod, TestFold } from '#core/experiment/outside/types'
import { schemeOn } from '#core/experiment/scheme'
import { readBytes } from './files'
import type { StoredDataset } from './store/datasets'
import type { StoredExperiment } from './store/experiments'
import type { HashedMethod } from './store/imported'
import type { SnapshotStore } from './store/snapshots'

export interface CheckedScores {
  methods: HashedMethod[]
  notes: string[]
}

function foldsOn(
  snapshots: SnapshotStore,
  { preset }: StoredExperiment,
  dataset: StoredDataset,
): Iterable<TestFold> {
  const rows = studyRows(snapshots.load(dataset.snapshot), viewOf(dataset))
  return testFolds(rows, dataset.summary, preset)
}

/** One line for each tested row, a fold at a time. */
export function* foldsCsv(
  snapshots: SnapshotStore,
  experiment: StoredExperiment,
): Generator<string> {
  yield 'dataset,repeat,fold,row\n'
  for (const dataset of experiment.datasets) {
    const name = csvText(dataset.name)
    for (const { repeat, fold, rows } of foldsOn(snapshots, experiment, dataset)) {
      yield Array.from(rows, (row) => `${name},${repeat},${fold},${row + 1}\n`).join('')
    }
  }
}

export function withHash(method: OutsideMethod): HashedMethod {
  const hash = createHash('sha256')
  for (const { predicted, scores } of method.datasets.flat()) hash.update(predicted).update(scores)
  return { ...method, hash: hash.digest('hex') }
}

/** Reads a file of scores and checks it against the experiment's folds. It stores nothing. */
export function checkScoresFile(
  snapshots: SnapshotStore,
  experiment: StoredExperiment,
  path: string,
): CheckedScores {
  const file = { name: path, bytes: readBytes(path) }
  const datasets = experiment.datasets.map((dataset) => ({
    name: dataset.name,
    classes: dataset.summary.classes.map(({ label }) => label),
    mapping: dataset.mapping,
    repeats: schemeOn(experiment.preset.validation, dataset.summary).repeats,
    folds: [...foldsOn(snapshots, experiment, dataset)],
  }))
  const { methods, notes } = readScores(file, datasets)
  return { methods: methods.map(withHash), notes }
}
