// Gathers what is to be merged in a database of our own making, so that a bad file is found before
// anything is changed.
import { mkdtempSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { clauseOf, InputError } from '#core/base/errors'
import type { Dataset } from '#core/data/dataset'
import { snapshotChunks } from '#core/data/snapshot'
import { openForeignStore, openStore, type Store } from '#engine/store/store'
import {
  checkExperiment,
  checkMethod,
  checkOutcome,
  checkSnapshot,
  type CheckedExperiment,
} from './checks'
import { copyResults } from './copy'

export interface Staged {
  /** The keys of jobs on which the files disagree. */
  conflicts: string[]
  empty: string[]
}

class Stage {
  readonly staged: Staged = { conflicts: [], empty: [] }
  /** By identity. Every shard holds the same plan and data, which are checked once. */
  private readonly known = new Map<string, CheckedExperiment>()

  constructor(private readonly store: Store) {}

  async addFile(path: string): Promise<void> {
    const folder = mkdtempSync(join(dirname(this.store.path), 'source-'))
    let source: Store | undefined
    try {
      source = openForeignStore(path, folder)
      const ids = source.experiments.ids().toReversed()
      if (ids.length === 0) this.staged.empty.push(path)
      for (const id of ids) await this.addExperiment(source, id)
    } catch (error) {
      throw sourceError(path, error, source !== undefined)
    } finally {
      source?.close()
      rmSync(folder, { recursive: true, force: true })
    }
  }

  private async addExperiment(source: Store, id: number): Promise<void> {
    const identity = source.experiments.identity(id)
    const checked =
      this.known.get(identity) ??
      checkExperiment(source, id, {
        add: (snapshot) => this.addSnapshot(source, snapshot),
        dataHash: (snapshot) => this.store.snapshots.dataHash(snapshot),
        header: (snapshot) => this.store.snapshots.header(snapshot),
      })
    this.known.set(identity, checked)
    const { conflicts } = await copyResults(
      { store: source, id },
      { store: this.store, id: this.store.experiments.findOrAdd(checked.record) },
      {
        outcome: (outcome, { dataset }) => checkOutcome(outcome, checked.truths[dataset]),
        method: (method) => checkMethod(method, checked),
      },
    )
    this.staged.conflicts = this.staged.conflicts.concat(conflicts)
  }

  private addSnapshot(source: Store, snapshot: string): Dataset {
    const { snapshots } = this.store
    if (snapshots.has(snapshot)) return snapshots.load(snapshot)
    const { dataset, record } = checkSnapshot(source.snapshots, snapshot)
    let position = 0
    for (const bytes of snapshotChunks(dataset)) {
      snapshots.addChunk({ snapshot, position: position++, bytes })
    }
    snapshots.complete(record)
    return dataset
  }
}

function sourceError(path: string, error: unknown, wasOpened: boolean): InputError {
  const cause = clauseOf(error)
  if ((error as { code?: string }).code === 'SQLITE_FULL') {
    return new InputError(`Cannot check ${path}: the disk of the temporary folder is full.`)
  }
  if (!(error instanceof InputError)) return new InputError(`${path} is damaged: ${cause}.`)
  // Once it is open, this is a preset that is not understood, such as one with a later method.
  return wasOpened ? new InputError(`${path} is damaged or from a newer Ballast: ${cause}.`) : error
}

/** The copies of the files are made beside `stagePath`. */
export async function stageFiles(paths: string[], stagePath: string): Promise<Staged> {
  const store = openStore(stagePath)
  try {
    const stage = new Stage(store)
    for (const path of paths) await stage.addFile(path)
    return stage.staged
  } finally {
    store.close()
  }
}
