import { basename } from 'node:path'
import type { TaskProgress } from '#core/api/background-tasks'
import type { Preferences, ReadProgress, StorageNotice } from '#core/api/library-types'
import type { RunProgress } from '#core/experiment/results/types'
import type { MergeReport } from '#core/report/wording/merge-report'
import { checkOutput, protectSources } from '#engine/files/protected-files'
import { BackgroundTasks } from '#engine/pool/background-tasks'
import type { SpawnWorker } from '#engine/pool/channel'
import { poolLimits } from '#engine/pool/limits'
import { WorkerPool } from '#engine/pool/pool'
import { History } from '#engine/store/history'
import { openStore, type Store } from '#engine/store/store'
import {
  performTask,
  type TaskInput,
  type TaskKind,
  type TaskOutput,
} from '#engine/tasks/catalogue'
import type { TaskContext } from '#engine/tasks/context'
import { Importer } from './datasets/importer'
import { DatasetLibrary } from './datasets/library'
import { Opener } from './datasets/opener'
import { ExperimentLibrary } from './experiments/library'
import { Reruns } from './experiments/reruns'
import { Scheduler } from './experiments/scheduler'
import { mergeFiles } from './merge'
import { PresetLibrary } from './presets'
import { watchOthers } from './watch-others'

/** Folding in a larger log would stall the window. A command gains by waiting for the disk seldom. */
const LOG_BYTES = { app: 4 * 1024 * 1024, command: 64 * 1024 * 1024 }

interface EngineOptions {
  databasePath: string
  spawnWorker: SpawnWorker
  /** The app's main thread must stay free. A command has nothing else to do, and computes there. */
  host: 'app' | 'command'
  /** In place of the stored preferences. */
  limits?: { workers?: number; timeLimit?: number }
  /** What was done to the database on opening it. */
  onNotice(notice: StorageNotice): void
  onProgress(progress: RunProgress): void
  onReading(progress: ReadProgress): void
  onTask(progress: TaskProgress): void
  /** Another process has changed the database. */
  onStored?(): void
}

/**
 * One database with its workers. Each part is made when it is first used, so the database is opened
 * only by work that needs it. Bad input is thrown as an InputError.
 */
export class Engine {
  private readonly parts: {
    store?: Store
    pool?: WorkerPool
    resultsPool?: WorkerPool
    importer?: Importer
    datasets?: DatasetLibrary
    opener?: Opener
    presets?: PresetLibrary
    scheduler?: Scheduler
    experiments?: ExperimentLibrary
    history?: History
    background?: BackgroundTasks
  } = {}
  private stopWatching?: () => void

  constructor(private readonly options: EngineOptions) {}

  get datasets(): DatasetLibrary {
    return (this.parts.datasets ??= new DatasetLibrary(this.store, this.importer))
  }

  get opener(): Opener {
    return (this.parts.opener ??= new Opener(this.store, this.datasets, this.importer, (paths) =>
      this.merge(paths),
    ))
  }

  get presets(): PresetLibrary {
    return (this.parts.presets ??= new PresetLibrary(this.store, this.datasets))
  }

  get scheduler(): Scheduler {
    return (this.parts.scheduler ??= new Scheduler(this.store, this.pool, (progress) => {
      this.options.onProgress(progress)
      if (this.isApp && progress.state === 'finished')
        void this.history.prepare(progress.experiment)
    }))
  }

  get experiments(): ExperimentLibrary {
    return (this.parts.experiments ??= new ExperimentLibrary(
      this.store,
      this.datasets,
      this.scheduler,
      (id, path) => this.run('results.checkImport', { id, path }, basename(path)),
    ))
  }

  get history(): History {
    return (this.parts.history ??= new History(
      this.store,
      (input) => this.resultsPool?.run({ kind: 'results.cell', input, label: 'Deriving results' }),
      (id) => this.scheduler.isRunning(id),
    ))
  }

  get background(): BackgroundTasks {
    return (this.parts.background ??= new BackgroundTasks(this.pool, this.options.onTask))
  }

  get reruns(): Reruns {
    return new Reruns(this.store, this.background)
  }

  preferences(): Preferences {
    return this.store.preferences.get()
  }

  setPreferences(preferences: Preferences): void {
    this.store.preferences.set(preferences)
    this.pool.setLimits(poolLimits(this.preferences()))
  }

  /** In a worker for the app, and in this thread for a command. `name` is what the task reads. */
  run<Kind extends TaskKind>(
    kind: Kind,
    input: TaskInput<Kind>,
    name = 'the results',
  ): Promise<TaskOutput<Kind>> {
    if (this.isApp) return this.importer.run(kind, input, name)
    const context: TaskContext = {
      databasePath: this.options.databasePath,
      post: () => undefined,
      read: async (work) => work(this.store, this.history),
    }
    return performTask(kind, input, context)
  }

  /** Takes in other databases and experiment files. This one is opened only once all have passed. */
  merge(files: string[]): Promise<MergeReport> {
    return mergeFiles(files, {
      targetPath: this.options.databasePath,
      stage: (paths, stagePath) => this.run('merge.stage', { paths, stagePath }, 'experiments'),
      withTarget: (work) => work(this.store),
    })
  }

  /** Throws if saving there would replace the database, or the file of any data set. */
  checkOutput(path: string): void {
    checkOutput(path, { databasePath: this.store.path })
    protectSources(path, this.store.stamps.sources())
  }

  /** Starts up to `count` workers ahead of need. */
  warmUp(count?: number): void {
    this.pool.warmUp(count)
    // The app may have been closed before it had swept up.
    if (this.isApp) this.store.space.reclaim()
  }

  /** At once. Runs under way count as interrupted. */
  close(): void {
    this.stopWork()
    this.parts.store?.close()
  }

  /** As `close`, but first the space of what was deleted is given back. */
  async finish(): Promise<void> {
    this.stopWork()
    await this.parts.store?.space.reclaimed()
    this.parts.store?.close()
  }

  private stopWork(): void {
    this.stopWatching?.()
    this.parts.scheduler?.cancelAll()
    this.parts.pool?.close()
    this.parts.resultsPool?.close()
  }

  private get isApp(): boolean {
    return this.options.host === 'app'
  }

  private get store(): Store {
    if (this.parts.store) return this.parts.store
    const { databasePath, onNotice, onStored } = this.options
    const store = (this.parts.store = openStore(databasePath, onNotice))
    store.space.limitLog(LOG_BYTES[this.options.host])
    this.stopWatching = onStored && watchOthers(store, onStored)
    return store
  }

  private get pool(): WorkerPool {
    const { spawnWorker, limits } = this.options
    return (this.parts.pool ??= new WorkerPool(
      spawnWorker,
      poolLimits(limits ?? this.preferences()),
      this.store.path,
    ))
  }

  /** In the app, results must not wait behind a job. A command starts no worker just for them. */
  private get resultsPool(): WorkerPool | undefined {
    if (!this.isApp) return this.parts.pool?.hasWorkers ? this.parts.pool : undefined
    return (this.parts.resultsPool ??= new WorkerPool(
      this.options.spawnWorker,
      { workers: 1 },
      this.store.path,
    ))
  }

  private get importer(): Importer {
    return (this.parts.importer ??= new Importer(this.store, this.pool, this.options.onReading))
  }
}
