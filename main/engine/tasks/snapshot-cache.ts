// Tasks arrive data set by data set, so it is enough for a worker to hold on to the last one.
import { lastOnly } from '#core/base/last-only'
import type { Dataset } from '#core/data/dataset'
import { studyRows } from '#core/data/study-rows'
import { prepareJobData, type JobData } from '#core/experiment/job/job'
import { readDatabase } from '#engine/store/database'
import { SnapshotStore } from '#engine/store/snapshots'
import type { MappedSnapshot, SnapshotAddress } from './catalogue'

const last = lastOnly<{ dataset: Dataset; lastMapped: ReturnType<typeof lastOnly<JobData>> }>()

export function withSnapshots<T>(databasePath: string, read: (snapshots: SnapshotStore) => T): T {
  return readDatabase(databasePath, (database) => read(new SnapshotStore(database)))
}

function loaded({ databasePath, snapshot }: SnapshotAddress): ReturnType<typeof last> {
  return last(snapshot, () => ({
    dataset: withSnapshots(databasePath, (snapshots) => snapshots.load(snapshot)),
    lastMapped: lastOnly<JobData>(),
  }))
}

export function datasetAt(address: SnapshotAddress): Dataset {
  return loaded(address).dataset
}

export function jobDataAt(address: MappedSnapshot): JobData {
  const { dataset, lastMapped } = loaded(address)
  const { view } = address
  return lastMapped(JSON.stringify(view), () => prepareJobData(studyRows(dataset, view)))
}
