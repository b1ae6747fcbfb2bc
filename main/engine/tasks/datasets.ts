import { detailDataset } from '#core/data/summary'
import { resampleWhole } from '#core/experiment/job/pipeline'
import { DEFAULT_SEED } from '#core/experiment/preset/validation'
import { distributionsOf } from '#core/analysis/profile/distributions'
import { profileOf } from '#core/analysis/profile/profile'
import { projectionOf } from '#core/analysis/profile/projection'
import { describeSource } from '#engine/files/describe-source'
import { writeFileAtomically } from '#engine/files/files'
import { checkScoresFile, foldsCsv } from './imported-scores'
import { saveResampled } from './resampling'
import { datasetAt, jobDataAt, withSnapshots } from './snapshot-cache'
import type { Handlers, SnapshotTaskKind } from './catalogue'

/** The tasks that work on a stored data set. */
export const snapshotTasks: Handlers<SnapshotTaskKind> = {
  describe: (input) => describeSource(datasetAt(input), input.reference),
  detail: (input) => detailDataset(datasetAt(input), input.view.mapping),
  profile: (input) => profileOf(jobDataAt(input).data),
  distributions: (input) => distributionsOf(jobDataAt(input).data, input.first, input.count),
  projection: ({ samplers, ...address }) =>
    projectionOf(
      jobDataAt(address).data,
      samplers.length > 0 ? (data) => resampleWhole(samplers, data, DEFAULT_SEED) : null,
    ),
  resample: (input) => saveResampled(datasetAt(input), input.view, input.request),
  checkFolds: ({ folds, ...address }) => void folds.forEach(jobDataAt(address).splitOf),
  writeFolds: ({ databasePath, experiment, path, side }) =>
    void withSnapshots(databasePath, (snapshots) =>
      writeFileAtomically(path, foldsCsv(snapshots, experiment, side)),
    ),
  checkScores: ({ databasePath, experiment, path }) =>
    withSnapshots(databasePath, (snapshots) => checkScoresFile(snapshots, experiment, path)),
}
