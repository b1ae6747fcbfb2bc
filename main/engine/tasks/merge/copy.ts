// Copies rows from one store to another, in commits small enough that the window never waits.
import { setImmediate } from 'node:timers/promises'
import { bytesOf } from '#core/data/snapshot'
import type { JobOutcome } from '#core/experiment/results/cell'
import type { PlacedJob } from '#core/experiment/plan/shards'
import type { Annotation } from '#engine/store/experiments'
import type { StoredMethod } from '#engine/store/imported'
import type { Store } from '#engine/store/store'

const BATCH_MILLISECONDS = 10
const BATCH_SCORES = 200_000

export interface ExperimentRef {
  store: Store
  id: number
}

/** Each throws at what must not be copied. */
export interface Checks {
  outcome(outcome: JobOutcome, job: PlacedJob): void
  method(method: StoredMethod): void
}

export interface Copied {
  added: { jobs: number; methods: string[] }
  /** The keys of jobs that are done on both sides, with different scores. */
  conflicts: string[]
}

function disagree(a: JobOutcome, b: JobOutcome): boolean {
  if (a.status !== 'done' || b.status !== 'done') return false
  return (
    a.result.threshold !== b.result.threshold ||
    Buffer.compare(bytesOf(a.result.scores), bytesOf(b.result.scores)) !== 0
  )
}

async function copyJobs(
  from: ExperimentRef,
  to: ExperimentRef,
  checks?: Checks,
): Promise<{ count: number; conflicts: string[] }> {
  const stored = from.store.jobs.storedKeys(from.id)
  await setImmediate()
  const places = Map.groupBy(to.store.experiments.jobs(to.id), ({ key }) => key)
  const [offered, present] = [from.store.jobs.finder(), to.store.jobs.finder()]
  const conflicts: string[] = []
  let batch: { key: string; outcome: JobOutcome }[] = []
  let [count, scores, startedAt] = [0, 0, -Infinity]
  const commit = async (): Promise<void> => {
    // Throws if the user has deleted the experiment meanwhile, whose jobs nothing would free.
    to.store.experiments.identity(to.id)
    to.store.jobs.save(batch)
    await setImmediate()
    ;[batch, scores, startedAt] = [[], 0, performance.now()]
  }
  for (const [key, jobs] of places) {
    if (scores > BATCH_SCORES || performance.now() - startedAt > BATCH_MILLISECONDS) await commit()
    const outcome = stored.has(key) && offered(key)
    if (!outcome) continue
    checks?.outcome(outcome, jobs[0])
    const held = present(key)
    if (held && disagree(held, outcome)) conflicts.push(key)
    if (held && (held.status === 'done' || outcome.status === 'failed')) continue
    batch.push({ key, outcome })
    count += jobs.length
    if (outcome.status === 'done') scores += outcome.result.scores.length
  }
  await commit()
  return { count, conflicts }
}

/** A name that was given here stays. Two different notes are both kept. */
function mergedAnnotation(own: Annotation, offered: Annotation): Annotation {
  const givenName = own.givenName ?? offered.givenName
  const whole = [own.note, offered.note].find(
    (note) => note.includes(own.note) && note.includes(offered.note),
  )
  return { givenName, note: whole ?? `${own.note}\n\n${offered.note}` }
}

/** Copies what `to` lacks of the same experiment. A done job replaces a failed one. */
export async function copyResults(
  from: ExperimentRef,
  to: ExperimentRef,
  checks?: Checks,
): Promise<Copied> {
  const shardCount = from.store.experiments.shardCount(from.id) ?? 0
  if (shardCount > (to.store.experiments.shardCount(to.id) ?? 0)) {
    to.store.experiments.setShardCount(to.id, shardCount)
  }
  const view = from.store.experiments.view(from.id)
  if (view && !to.store.experiments.view(to.id)) to.store.experiments.setView(to.id, view)
  const { count, conflicts } = await copyJobs(from, to, checks)
  const experiment = to.store.experiments.get(to.id)
  const offered = from.store.experiments.get(from.id)
  to.store.experiments.annotate(to.id, mergedAnnotation(experiment, offered))
  const methods: string[] = []
  for (const method of from.store.imported.allWithFolds(from.id, experiment.datasets.length)) {
    checks?.method(method)
    const name = to.store.imported.addMerged(experiment, method)
    if (name !== null) methods.push(name)
    await setImmediate()
  }
  return { added: { jobs: count, methods }, conflicts }
}

async function copySnapshot(from: Store, to: Store, id: string): Promise<void> {
  if (to.snapshots.hold(id)) return
  for (const chunk of from.snapshots.chunks(id)) {
    to.snapshots.addChunk(chunk)
    await setImmediate()
  }
  const [dataHash, header] = [from.snapshots.dataHash(id), from.snapshots.header(id)]
  to.snapshots.complete({ id, dataHash, header })
}

/**
 * From a store that is trusted. The data go first and the results last, so that a copy that is cut
 * short leaves an unfinished experiment, which copying again completes.
 */
export async function copyExperiment(
  from: ExperimentRef,
  to: Store,
  record = from.store.experiments.record(from.id),
): Promise<Copied & { id: number }> {
  await setImmediate()
  for (const { snapshot } of record.datasets) await copySnapshot(from.store, to, snapshot)
  const id = to.experiments.findOrAdd(record)
  await setImmediate()
  return { id, ...(await copyResults(from, { store: to, id })) }
}
