import type { ImportReport } from '#core/analysis/imported/types'
import type { PlanVerdict, Preferences, PresetEntry } from '#core/api/library-types'
import type { StorageNotice } from '#core/api/storage-types'
import type { Split } from '#core/data/splitters/splitter'
import type { PackedResults } from '#core/experiment/results/packed-results'
import type {
  ExperimentEntry,
  ExperimentResults,
  Importance,
  InterruptedRun,
  Lens,
  MethodCurves,
  RunProgress,
} from '#core/experiment/results/types'
import type { Footprint, SourceChange } from '#core/report/wording/storage'
import type { DatasetLibrary } from './services/datasets/library'
import type { BackgroundTasks } from './pool/background-tasks'
import type { Importer } from './services/datasets/importer'
import type { Opener } from './services/datasets/opener'
import type { Reruns } from './services/experiments/reruns'
import type { StoredExperiment } from './store/experiments'

/** A preset as the user gave it, and the opened data sets that stand in for its own. */
export interface Plan {
  preset: unknown
  datasets: number[]
}

/** What `openEngine` gives the app. Bad input is thrown as an InputError. */
export interface EngineFacade {
  /** What was done to the database on opening it. */
  notices: StorageNotice[]
  datasets: DatasetLibrary
  opener: Opener
  presets: {
    list(): PresetEntry[]
    get(name: string): PresetEntry
    save(plan: Plan, replaces?: string): PresetEntry
    duplicate(name: string): PresetEntry
    rename(name: string, newName: string): PresetEntry
    remove(name: string): void
    importFile(path: string, mayOpen: (paths: string[]) => Promise<boolean>): Promise<PresetEntry>
    exportFile(plan: Plan, path: string): void
  }
  experiments: {
    check(plan: Plan): PlanVerdict
    start(plan: Plan): Promise<{ id: number }>
    resume(id: number): Promise<{ id: number }>
    cancel(id: number): void
    interrupted(): InterruptedRun[]
    progress(): RunProgress[]
    list(): ExperimentEntry[]
    results(id: number, lens?: Lens): Promise<ExperimentResults>
    packedResults(id: number, lens?: Lens): Promise<PackedResults>
    importance(id: number, dataset: number, method: number): Importance[]
    curves(id: number, dataset: number): MethodCurves[]
    exportFolds(id: number, path: string, side: keyof Split): Promise<void>
    exportFile(id: number, path: string): Promise<void>
    importScores(id: number, path: string, replace?: boolean): Promise<ImportReport>
    removeImported(id: number, name: string): void
    changes(id: number): SourceChange[]
    footprint(id: number): Footprint
    remove(id: number): void
  }
  preferences: { get(): Preferences; set(preferences: Preferences): Preferences }
  background: BackgroundTasks
  reruns: Reruns
  /** An experiment as its workers need it. */
  stored(id: number): StoredExperiment
  /** Throws if saving there would replace the database, or the file of any data set. */
  checkOutput(path: string): void
  /** Has a worker do a task, so that this process stays free. `name` is what it works on. */
  ask: Importer['ask']
  /** Starts the workers ahead of need. */
  warmUp(): void
  close(): void
}
