import { basename, dirname, join } from 'node:path'
import type {
  DatasetEntry,
  ImportPreview,
  ImportRequest,
  OpenReport,
  Side,
} from '#core/api/library-types'
import { InputError, toOutcome, toProblem, wordProblem } from '#core/base/errors'
import { hashValue } from '#core/base/hash'
import { WINDOW } from '#core/base/voice'
import type { ReadOptions } from '#core/data/options'
import { addressesOf, referenceTo, withAddresses } from '#core/experiment/preset/source-files'
import type { DatasetReference, Preset } from '#core/experiment/preset/types'
import { wordFinding } from '#core/report/wording/findings'
import type { MergeReport } from '#core/report/wording/merge-report'
import { refit } from '#engine/files/preset-data/refit'
import {
  addressAfterMove,
  datasetName,
  holdsExperiments,
  sourceExists,
} from '#engine/files/sources'
import type { OpenedDataset, StoredDataset } from '#engine/store/datasets'
import type { Store } from '#engine/store/store'
import type { Importer } from './importer'
import type { DatasetLibrary } from './library'
import { PresetOpener } from './preset-opener'
import { stampOnDisk } from './source-changes'
import { namedOn, storedLayout, withTest } from './stored-choices'

/** A file that is about to be read. */
interface Candidate {
  /** The file, with the options to start from. */
  reference: DatasetReference
  /** The open data set whose place it takes. */
  earlier?: OpenedDataset
  /** Present where the file is no longer that data set's stored copy. */
  changes?: ImportRequest['changes']
  /** Where the data set's files have gone. */
  moves?: Map<string, string>
}

type Attempt = (Candidate & { read?: StoredDataset }) | { failure: string }

interface Waiting extends Candidate {
  test?: string
  /** How its files stood on the disk when the dialog opened. */
  state: string
}

/** Where each file is now that the user has picked the first one that is missing. */
function movedFiles(reference: DatasetReference, picked: string): Map<string, string> {
  const missing = addressesOf(reference).filter((address) => !sourceExists(address))
  const [first = reference.path, ...others] = missing
  const found = addressAfterMove(first, picked)
  const beside = others.map((other) => [other, join(dirname(found), basename(other))] as const)
  return new Map([[first, found], ...beside])
}

function stateOf(reference: DatasetReference): string {
  return hashValue(addressesOf(reference).map((file) => stampOnDisk(file) ?? null))
}

/** Opens files into the library, and holds back those that need the user's decision. */
export class Opener {
  private readonly waiting = new Map<number, Waiting>()
  private readonly presets: PresetOpener
  private lastTicket = 0

  constructor(
    private readonly store: Store,
    private readonly library: DatasetLibrary,
    private readonly importer: Importer,
    private readonly merge: (paths: string[]) => Promise<MergeReport>,
  ) {
    this.presets = new PresetOpener(store, library, importer)
  }

  /** For files that the user has just picked. Each data set of one that is already open keeps its options. */
  async openPaths(paths: string[]): Promise<OpenReport> {
    const files = paths.filter((path) => !holdsExperiments(path))
    const attempts = await Promise.all(files.map((path) => this.tryReadAll(path)))
    const report = await this.report(attempts.flat())
    if (files.length === paths.length) return report
    const { merged, failures } = await this.openExperiments(paths.filter(holdsExperiments))
    return { ...report, merged, failures: [...report.failures, ...failures] }
  }

  /** Merges databases and experiment files: all of them, or none. */
  async openExperiments(paths: string[]): Promise<OpenReport> {
    const outcome = await toOutcome(() => this.merge(paths))
    const none = { opened: [], pending: [], failures: [] }
    return outcome.ok
      ? { ...none, merged: outcome.value }
      : { ...none, failures: [wordProblem(outcome.problem, WINDOW)] }
  }

  /** For data sets that come with their options, and so never wait for the dialog. */
  open(references: DatasetReference[], side: Side = 'preset'): Promise<OpenReport> {
    return this.presets.open(references, side)
  }

  openPreset(preset: Preset, side?: Side): Promise<OpenReport> {
    return this.presets.openPreset(preset, side)
  }

  /** Reads its file as it is now. `options` come from the page, and replace its own. */
  async reread(id: number, options?: ReadOptions): Promise<OpenReport> {
    const [dataset] = this.library.stored([id])
    const given = options ? withTest(options, dataset.options.test) : dataset.options
    const reference = { ...namedOn(this.store, dataset, given), path: dataset.path }
    return this.report([await this.tryRead(await this.successor(dataset, reference), false)])
  }

  /** For a file that was moved. Its other data sets and saved presets follow it. */
  async relocate(id: number, picked: string): Promise<OpenReport> {
    const [dataset] = this.library.stored([id])
    const moves = movedFiles(referenceTo(dataset), picked)
    const others = this.library
      .from(dataset.path)
      .filter((one) => one.id !== id && addressesOf(referenceTo(one)).some((own) => moves.has(own)))
    const attempts = [dataset, ...others].map(async (one) => {
      const moved = withAddresses(referenceTo(one), (address) => moves.get(address) ?? address)
      return this.tryRead({ ...(await this.successor(one, moved)), moves }, false)
    })
    return this.report(await Promise.all(attempts))
  }

  async edit(id: number): Promise<ImportRequest> {
    return this.hold(await this.asItIsNow(this.library.stored([id])[0]))
  }

  /** `test` must come from a native dialog. Undefined takes the test file away. */
  setTest(ticket: number, test: string | undefined): void {
    this.pending(ticket).test = test
  }

  preview(ticket: number, options: ReadOptions): Promise<ImportPreview> {
    const { reference, test } = this.pending(ticket)
    return this.importer.preview({ ...withTest(options, test), path: reference.path })
  }

  async confirm(ticket: number, given: ReadOptions): Promise<DatasetEntry> {
    const waiting = this.pending(ticket)
    const { reference, test, earlier, changes, state } = waiting
    if (earlier && state !== stateOf(reference)) {
      throw new InputError('The file has changed since this dialog opened. Cancel, and try again.')
    }
    const options = withTest(given, test)
    const entry =
      earlier && !changes
        ? await this.library.setOptions(earlier.id, options)
        : await this.save(waiting, await this.importer.read({ ...options, path: reference.path }))
    this.discard(ticket)
    return entry
  }

  discard(ticket: number): void {
    this.waiting.delete(ticket)
  }

  private hold(candidate: Candidate): ImportRequest {
    const { reference, earlier, changes } = candidate
    const { path, ...options } = reference
    const ticket = ++this.lastTicket
    this.waiting.set(ticket, { ...candidate, test: options.test, state: stateOf(reference) })
    const name = earlier?.name ?? datasetName(path)
    return { ticket, name, path, options, isEdit: earlier !== undefined, changes }
  }

  private pending(ticket: number): Waiting {
    const request = this.waiting.get(ticket)
    if (!request) throw new InputError('That file is no longer waiting. Open it again.')
    return request
  }

  private async save({ earlier, moves }: Candidate, read: StoredDataset): Promise<DatasetEntry> {
    const saved = await this.library.save(read, earlier?.id)
    if (moves) this.library.presets.move(moves)
    return this.library.entryOf(saved)
  }

  private async successor(earlier: OpenedDataset, wanted: DatasetReference): Promise<Candidate> {
    const layout = storedLayout(this.store, earlier)
    const { options, ...changes } = await refit(this.importer, wanted, layout)
    return { reference: { ...options, path: wanted.path }, earlier, changes }
  }

  private async asItIsNow(earlier: OpenedDataset): Promise<Candidate> {
    const reference = referenceTo(earlier)
    return this.library.isOutdated(earlier)
      ? this.successor(earlier, reference)
      : { reference, earlier }
  }

  /** Reads the file, unless the user must decide first. Doubts can also wait on Data. */
  private async tryRead(candidate: Candidate, asksDoubts: boolean): Promise<Attempt> {
    const { reference, changes } = candidate
    if (changes?.misfits.length) return candidate
    const outcome = await toOutcome(() => this.importer.read(reference))
    if (outcome.ok) {
      const isInDoubt = asksDoubts && outcome.value.summary.doubts.length > 0
      return isInDoubt ? candidate : { ...candidate, read: outcome.value }
    }
    // The dialog helps only where there is something to show and correct.
    const { lines, sheets } = await this.importer.peek(reference)
    const mayBeMended = outcome.problem.kind === 'input' && lines.length + sheets.length > 0
    return mayBeMended ? candidate : { failure: wordProblem(outcome.problem, WINDOW) }
  }

  private async tryReadAll(path: string): Promise<Attempt[]> {
    const failed = (error: unknown): Attempt => ({ failure: wordProblem(toProblem(error), WINDOW) })
    const tryRead = (reference: DatasetReference): Promise<Attempt>[] => {
      const open = this.library.from(reference.path).reverse()
      if (open.length === 0) return [this.tryRead({ reference }, true)]
      return open.map(async (earlier) => this.tryRead(await this.asItIsNow(earlier), true))
    }
    return this.importer.expand({ path }).then(
      async ({ files, notes }) => [
        ...(await Promise.all(files.flatMap(tryRead).map((attempt) => attempt.catch(failed)))),
        ...notes.map((note) => ({ failure: wordFinding(note, WINDOW) })),
      ],
      (error: unknown) => [failed(error)],
    )
  }

  private async report(attempts: Attempt[]): Promise<OpenReport> {
    const report: OpenReport = { opened: [], pending: [], failures: [] }
    const notes: string[] = []
    for (const attempt of attempts) {
      if ('failure' in attempt) report.failures.push(attempt.failure)
      else if (!attempt.read) report.pending.push(this.hold(attempt))
      else {
        const entry = await this.save(attempt, attempt.read)
        report.opened.push(entry)
        const own = attempt.changes?.notes.map((note) => wordFinding(note, WINDOW)) ?? []
        if (own.length > 0) notes.push(`${entry.name}: ${own.join(' ')}`)
      }
    }
    return notes.length > 0 ? { ...report, notes } : report
  }
}
