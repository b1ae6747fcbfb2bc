import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { InputError } from '#core/base/errors'
import type { ReadOptions } from '#core/data/options'
import { notesUnder } from '#core/experiment/plan/fold-findings'
import { checkPlan } from '#core/experiment/plan/plan'
import { referencesUnder } from '#core/experiment/preset/parse'
import type { Preset } from '#core/experiment/preset/types'
import type { RunProgress } from '#core/experiment/results/types'
import type { Shard } from '#core/experiment/plan/shards'
import { checkIbaAlpha, DEFAULT_IBA_ALPHA } from '#core/metrics/catalogue'
import { refuseDoubts } from '#core/report/wording/doubts'
import { History } from '#engine/store/history'
import { Importer } from '#engine/services/datasets/importer'
import { PresetData, recallFrom, type Recall } from '#engine/files/preset-data/preset-data'
import { isPresetFile, readPresetFile } from '#engine/files/preset-files'
import { PresetLibrary } from '#engine/services/presets'
import { readRecorded, versionWarnings } from '#engine/services/datasets/recorded-data'
import { Scheduler } from '#engine/services/experiments/scheduler'
import { EXAMPLE_REFERENCES, isExample } from '#engine/files/sources'
import type { StoredDataset } from '#engine/store/datasets'
import type { Store } from '#engine/store/store'
import type { WorkerPool } from '#engine/pool/pool'
import { version } from '../../../package.json'
import { readOptionsOf } from '../flags'
import { tellFindings } from '../outcomes'
import { INTERRUPTED, tell, type GlobalFlags } from '../output'
import { drawProgress, drawReading } from '../progress-bar'
import { printRunJson, printRunTable } from '../run-report'
import { reportShard } from '../shard-report'
import { withStore } from '../with-store'
import { withWorkers } from '../with-workers'

interface RunFlags extends GlobalFlags, ReadOptions {
  data?: string[]
  workers?: number
  timeLimit?: number
  shard?: Shard
  ibaAlpha?: number
}

const JOB_FAILED = 1

function findPreset(name: string, store: Store, hasData: boolean): Preset {
  if (isPresetFile(name)) return readPresetFile(name)
  const { builtIn, preset } = new PresetLibrary(store.presets).get(name)
  if (!builtIn || hasData) return preset
  tell('note: no --data was given, so the built-in examples are used.')
  return { ...preset, datasets: EXAMPLE_REFERENCES }
}

const warn = (warning: string): void => tell(`warning: ${warning}`)
const note = (text: string): void => tell(`note: ${text}`)

/** Where the preset records hashes, --data says where its data sets are. */
async function readData(
  importer: Importer,
  preset: Preset,
  flags: RunFlags,
  recall: Recall | undefined,
): Promise<StoredDataset[]> {
  const options = readOptionsOf(flags)
  const data = new PresetData(importer, preset, options, note, recall)
  const paths = flags.data?.map((path) => (isExample(path) ? path : resolve(path)))
  if (!paths && preset.datasets.length === 0) {
    throw new InputError(
      'The preset names no data sets. List some under "datasets", or give --data.',
    )
  }
  if (paths && preset.datasets.some(({ hash }) => hash !== undefined)) {
    const recorded = await readRecorded(
      importer,
      referencesUnder(preset, preset.datasets),
      paths.map((path) => ({ path })),
      { flags: options, transfer: (wanted, path) => data.transfer(wanted, path), warn },
    )
    if (recorded) return recorded
  }
  return importer.readAll(await (paths ? data.inPlace(paths) : data.own()), note, warn)
}

/** Tells the user what was read and what to expect. */
function announce(preset: Preset, datasets: StoredDataset[]): void {
  refuseDoubts(datasets)
  const { cautions, warnings } = checkPlan(preset, datasets)
  for (const { name, summary } of datasets) {
    tellFindings('note', notesUnder(preset.validation, summary), [name])
  }
  for (const { about, finding } of cautions) tellFindings('caution', [finding], about)
  versionWarnings(preset, version).forEach(warn)
  for (const { about, finding } of warnings) tellFindings('warning', [finding], about)
}

async function train(
  store: Store,
  pool: WorkerPool,
  name: string,
  flags: RunFlags,
): Promise<RunProgress> {
  const preset = findPreset(name, store, flags.data !== undefined)
  const recall = isPresetFile(name) ? undefined : recallFrom(store, preset)
  const scheduler = new Scheduler(store, pool, version, drawProgress)
  const interrupt = (): void => scheduler.cancelAll()
  pool.warmUp(availableParallelism())
  const datasets = await readData(new Importer(store, pool, drawReading), preset, flags, recall)
  announce(preset, datasets)
  const { finished } = await scheduler.start(preset, datasets, flags.shard)
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  try {
    return await finished
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
  }
}

export function runPreset(name: string, flags: RunFlags): Promise<number> {
  const ibaAlpha = checkIbaAlpha(flags.ibaAlpha ?? DEFAULT_IBA_ALPHA)
  const startedAt = performance.now()
  const perform = async (store: Store, pool: WorkerPool): Promise<number> => {
    const run = await train(store, pool, name, flags)
    if (run.error) throw new Error(run.error)
    if (run.state === 'cancelled') {
      tell('Stopped. The finished jobs are stored, and the same command resumes the run.')
      return INTERRUPTED
    }
    const results = await new History(store, pool).results(run.experiment)
    const report = flags.json ? printRunJson : printRunTable
    const timed = { ...run, seconds: (performance.now() - startedAt) / 1000 }
    if (flags.shard) reportShard(timed, results, ibaAlpha, flags.shard, flags)
    else report(timed, results, ibaAlpha)
    return run.jobs.failed > 0 ? JOB_FAILED : 0
  }
  return withStore(flags, (store) => withWorkers(flags, (pool) => perform(store, pool)))
}
