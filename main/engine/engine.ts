import { basename } from 'node:path'
import type { TaskProgress } from '#core/api/background-tasks'
import type { ReadProgress } from '#core/api/library-types'
import type { StorageNotice } from '#core/api/storage-types'
import { toOutcome } from '#core/base/errors'
import { WINDOW } from '#core/base/voice'
import type { MergeReport } from '#core/report/wording/merge-report'
import { checkPlan } from '#core/experiment/plan/plan'
import { parsePreset } from '#core/experiment/preset/parse'
import type { Preset } from '#core/experiment/preset/types'
import type { RunProgress } from '#core/experiment/results/types'
import { refuseDoubts } from '#core/report/wording/doubts'
import { wordRemark } from '#core/report/wording/findings'
import { DatasetLibrary, referenceTo } from './services/datasets/library'
import type { EngineFacade, Plan } from './engine-types'
import { Reruns } from './services/experiments/reruns'
import { BackgroundTasks } from './pool/background-tasks'
import { History } from './store/history'
import { Importer } from './services/datasets/importer'
import { protectStored } from './files/protected-files'
import { mergeFiles } from './services/merge'
import { Opener } from './services/datasets/opener'
import { writePresetFile } from './files/preset-files'
import { PresetLibrary } from './services/presets'
import { Scheduler } from './services/experiments/scheduler'
import { sourceChanges } from './services/datasets/source-changes'
import { openStore } from './store/store'
import { withClassNamed } from './services/datasets/stored-choices'
import { watchOthers } from './services/watch-others'
import type { SpawnWorker } from './pool/channel'
import { poolLimits } from './pool/limits'
import { WorkerPool } from './pool/pool'
import type { ExperimentFile } from './tasks/catalogue'

export interface EngineOptions {
  databasePath: string
  spawnWorker: SpawnWorker
  version: string
  onProgress(progress: RunProgress): void
  onReading(progress: ReadProgress): void
  onTask(progress: TaskProgress): void
  /** Another process has changed the database. */
  onStored?(): void
}

/** Puts the engine's parts together for the app. */
export function openEngine(options: EngineOptions): EngineFacade {
  const notices: StorageNotice[] = []
  const store = openStore(options.databasePath, (notice) => notices.push(notice))
  const pool = new WorkerPool(options.spawnWorker, poolLimits(store.preferences.get()))
  const importer = new Importer(store, pool, options.onReading)
  const datasets = new DatasetLibrary(store, importer)
  const presets = new PresetLibrary(store.presets)
  const scheduler = new Scheduler(store, pool, options.version, (progress) => {
    options.onProgress(progress)
    // So that it opens at once later. Whoever asks for the results is told of any error.
    if (progress.state === 'finished')
      void toOutcome(() => history.packedResults(progress.experiment))
  })
  // A worker of its own, started at need, so that results never wait behind a long job.
  const reader = new WorkerPool(options.spawnWorker, { workers: 1 })
  const history = new History(store, reader, (id) => scheduler.isRunning(id))
  const background = new BackgroundTasks(pool, options.onTask)

  const stopWatching = watchOthers(store, () => options.onStored?.())

  const presetOf = (plan: Plan): Preset => ({
    ...parsePreset(plan.preset, 'The experiment'),
    datasets: datasets.stored(plan.datasets).map(referenceTo),
  })

  const fileFor = (id: number, path: string): ExperimentFile => ({
    databasePath: store.path,
    experiment: store.experiments.get(id),
    path,
  })

  const merge = (files: string[]): Promise<MergeReport> =>
    mergeFiles(files, {
      targetPath: store.path,
      stage: (paths, stagePath) => importer.ask('stageFiles', { paths, stagePath }, 'experiments'),
      withTarget: (work) => work(store),
    })

  return {
    notices,
    datasets,
    opener: new Opener(store, datasets, importer, merge),
    presets: {
      list: () => presets.list(),
      get: (name) => presets.get(name),
      save: (plan, replaces) => presets.save(presetOf(plan), replaces),
      duplicate: (name) => presets.duplicate(name),
      rename: (name, newName) => presets.rename(name, newName),
      remove(name) {
        presets.remove(name)
        store.space.reclaim()
      },
      importFile: (path, mayOpen) => presets.importFile(path, mayOpen),
      exportFile(plan, path) {
        const named = datasets
          .stored(plan.datasets)
          .map((dataset) => ({ path: dataset.path, ...withClassNamed(store, dataset) }))
        writePresetFile({ ...presetOf(plan), datasets: named }, path)
      },
    },
    experiments: {
      check(plan) {
        const chosen = datasets.stored(plan.datasets)
        refuseDoubts(chosen)
        const { cautions, warnings, ...sizes } = checkPlan(presetOf(plan), chosen)
        return {
          ...sizes,
          cautions: cautions.map((remark) => wordRemark(remark, WINDOW)),
          warnings: warnings.map((remark) => wordRemark(remark, WINDOW)),
        }
      },
      start: async (plan) => ({
        id: (await scheduler.start(presetOf(plan), datasets.stored(plan.datasets))).id,
      }),
      resume: async (id) => ({ id: (await scheduler.resume(id)).id }),
      cancel: (id) => scheduler.cancel(id),
      interrupted: () => scheduler.interrupted(),
      progress: () => scheduler.progress(),
      list: () => history.list(),
      results: (id, lens) => history.results(id, lens),
      packedResults: (id, lens) => history.packedResults(id, lens),
      importance: (id, dataset, method) => history.importance(id, dataset, method),
      curves: (id, dataset) => history.curves(id, dataset),
      exportFolds: (id, path, side) =>
        importer.ask('writeFolds', { ...fileFor(id, path), side }, 'the folds'),
      exportFile: (id, path) =>
        importer.ask('writeExperiment', { databasePath: store.path, id, path }, 'the experiment'),
      async importScores(id, path, replace) {
        const { methods, notes } = await importer.ask(
          'checkScores',
          fileFor(id, path),
          basename(path),
        )
        const added = store.imported.add(store.experiments.get(id), methods, replace)
        if (replace) store.space.reclaim()
        return { methods: added, notes }
      },
      removeImported(id, name) {
        store.imported.remove(store.experiments.get(id), [name])
        store.space.reclaim()
      },
      changes: (id) => sourceChanges(store, store.experiments.get(id).datasets),
      footprint: (id) => store.footprints.ofExperiment(id),
      remove: (id) => history.remove(id, () => scheduler.cancel(id)),
    },
    preferences: {
      get: () => store.preferences.get(),
      set(preferences) {
        store.preferences.set(preferences)
        pool.setLimits(poolLimits(store.preferences.get()))
        return store.preferences.get()
      },
    },
    background,
    reruns: new Reruns(store, background),
    stored: (id) => store.experiments.get(id),
    checkOutput: (path) => protectStored(path, store),
    ask: (kind, input, name) => importer.ask(kind, input, name),
    warmUp() {
      pool.warmUp()
      // The app may have been closed before it had swept up.
      store.space.reclaim()
    },
    close() {
      stopWatching()
      scheduler.cancelAll()
      pool.close()
      reader.close()
      store.close()
    },
  }
}
