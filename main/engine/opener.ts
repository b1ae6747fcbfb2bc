import type {
  DatasetEntry,
  ImportPreview,
  ImportRequest,
  OpenReport,
} from '#core/api/library-types'
import { InputError, toOutcome, toProblem, wordProblem } from '#core/base/errors'
import { WINDOW } from '#core/base/voice'
import type { ReadOptions } from '#core/data/options'
import { addressesOf } from '#core/experiment/source-files'
import type { MergeReport } from '#core/experiment/merge-report'
import type { DatasetReference } from '#core/experiment/preset-types'
import { wordFinding } from '#core/report/wording/findings'
import { referenceTo, withTest, type DatasetLibrary } from './dataset-library'
import { sourceOf, type Importer } from './importer'
import { datasetName, holdsExperiments, sourceExists } from './sources'
import type { StoredDataset } from './store/datasets'
import { withStoredAnswers } from './stored-answers'

type Verdict =
  { read: StoredDataset; warnings?: string[] } | { ask: DatasetReference } | { failure: string }

/** `warnings` name the data sets whose values are not those that their preset records. */
type CheckedReport = OpenReport & { warnings?: string[] }

interface Waiting {
  /** The file, with the options that the dialog starts from. */
  reference: DatasetReference
  test?: string
  /** The id of the open data set that confirming changes. */
  edits?: number
}

/** Opens files into the library, and holds back those that need the user's decision. */
export class Opener {
  private readonly waiting = new Map<number, Waiting>()
  private lastTicket = 0

  constructor(
    private readonly library: DatasetLibrary,
    private readonly importer: Importer,
    private readonly merge: (paths: string[]) => Promise<MergeReport>,
  ) {}

  /** For files that the user has just picked. One that is already open keeps its options. */
  async openPaths(paths: string[]): Promise<OpenReport> {
    const references = paths.filter((path) => !holdsExperiments(path)).map((path) => ({ path }))
    const report = await this.report(references, (file) => this.readOrAsk(file))
    if (references.length === paths.length) return report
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

  /**
   * For a preset's data sets, which never wait for the dialog. One whose file was edited stays as it is,
   * since reading it again unasked would hide the change.
   */
  open(references: DatasetReference[]): Promise<CheckedReport> {
    return this.report(references, async (asked) => {
      const file = await this.answered(asked)
      return this.checked(this.library.findOutdated(file) ?? (await this.importer.read(file)), file)
    })
  }

  edit(id: number): ImportRequest {
    const [dataset] = this.library.stored([id])
    return { ...this.hold(referenceTo(dataset), id), name: dataset.name }
  }

  /** `test` must come from a native dialog. Undefined takes the test file away. */
  setTest(ticket: number, test: string | undefined): void {
    this.held(ticket).test = test
  }

  preview(ticket: number, options: ReadOptions): Promise<ImportPreview> {
    const { reference, test } = this.held(ticket)
    return this.importer.preview({ ...withTest(options, test), path: reference.path })
  }

  async confirm(ticket: number, given: ReadOptions): Promise<DatasetEntry> {
    const { reference, test, edits } = this.held(ticket)
    const options = withTest(given, test)
    const entry =
      edits === undefined
        ? this.library.keep(
            await this.importer.read({ ...options, path: reference.path }),
            reference,
          )
        : await this.library.setOptions(edits, options)
    this.discard(ticket)
    return entry
  }

  discard(ticket: number): void {
    this.waiting.delete(ticket)
  }

  private hold(reference: DatasetReference, edits?: number): ImportRequest {
    const { path, ...options } = reference
    const ticket = ++this.lastTicket
    this.waiting.set(ticket, { reference, test: options.test, edits })
    return { ticket, name: datasetName(path), path, options, isEdit: edits !== undefined }
  }

  private held(ticket: number): Waiting {
    const request = this.waiting.get(ticket)
    if (!request) throw new InputError('That file is no longer waiting. Open it again.')
    return request
  }

  private checked(read: StoredDataset, reference: DatasetReference): Verdict {
    return { read, warnings: this.importer.hashWarnings(read, reference) }
  }

  private async answered(reference: DatasetReference): Promise<DatasetReference> {
    const { path, ...options } = sourceOf(reference)
    const stored = this.library.from(path).map((dataset) => dataset.options)
    const preview = (tried: ReadOptions): Promise<ImportPreview> =>
      this.importer.preview({ ...tried, path })
    return { ...reference, ...(await withStoredAnswers(options, stored, preview)) }
  }

  private async readOrAsk(file: DatasetReference): Promise<Verdict> {
    const earlier = this.library.from(file.path).at(0)
    const reference = { ...earlier?.options, ...file }
    const outcome = await toOutcome(() => this.importer.read(reference))
    if (outcome.ok) {
      return outcome.value.summary.doubts.length === 0
        ? { read: outcome.value }
        : { ask: reference }
    }
    // The dialog helps only where there is something to show and correct.
    const { lines, sheets } = await this.importer.ask('peek', reference, datasetName(file.path))
    const mayBeMended = outcome.problem.kind === 'input' && lines.length + sheets.length > 0
    return mayBeMended ? { ask: reference } : { failure: wordProblem(outcome.problem, WINDOW) }
  }

  private async judge(
    reference: DatasetReference,
    read: (file: DatasetReference) => Promise<Verdict>,
  ): Promise<Verdict[]> {
    // A saved preset goes on working from the stored copy when its file is gone.
    const copy = !addressesOf(reference).every(sourceExists) && this.library.find(reference)
    if (copy) return [this.checked(copy, reference)]
    const failed = (error: unknown): Verdict => ({ failure: wordProblem(toProblem(error), WINDOW) })
    return this.importer.expand(reference).then(
      async ({ files, notes }) => [
        ...(await Promise.all(files.map((file) => read(file).catch(failed)))),
        ...notes.map((note) => ({ failure: wordFinding(note, WINDOW) })),
      ],
      (error: unknown) => [failed(error)],
    )
  }

  private async report(
    references: DatasetReference[],
    read: (file: DatasetReference) => Promise<Verdict>,
  ): Promise<CheckedReport> {
    const verdicts = await Promise.all(references.map((reference) => this.judge(reference, read)))
    const report: OpenReport = { opened: [], pending: [], failures: [] }
    for (const verdict of verdicts.flat()) {
      if ('read' in verdict) report.opened.push(this.library.keep(verdict.read))
      else if ('ask' in verdict) report.pending.push(this.hold(verdict.ask))
      else report.failures.push(verdict.failure)
    }
    const warnings = verdicts.flat().flatMap((one) => ('read' in one && one.warnings) || [])
    return warnings.length > 0 ? { ...report, warnings } : report
  }
}
