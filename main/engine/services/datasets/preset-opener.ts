// Opens the data sets that a preset names, and never lists a file a second time unasked.
import type { Conflict, OpenReport, Side } from '#core/api/library-types'
import { toOutcome, toProblem, wordProblem } from '#core/base/errors'
import { WINDOW } from '#core/base/voice'
import type { ReadOptions } from '#core/data/options'
import { referencesUnder } from '#core/experiment/preset/parse'
import { addressesOf, referenceTo, sourceOf } from '#core/experiment/preset/source-files'
import type { DatasetReference, Preset } from '#core/experiment/preset/types'
import { wordFinding } from '#core/report/wording/findings'
import { sourceExists } from '#engine/files/sources'
import type { OpenedDataset, StoredDataset } from '#engine/store/datasets'
import type { Store } from '#engine/store/store'
import type { Importer } from './importer'
import type { DatasetLibrary } from './library'
import { inPlaceOf } from './preset-sync'
import { withStoredAnswers } from './stored-answers'
import { givenName, haveSameEffect, namedOn, refersTo } from './stored-choices'

/** One file of a reference, and what became of it. */
interface Slot {
  file: DatasetReference
  /** With the answers that the file was given. */
  wanted: DatasetReference
  open?: OpenedDataset
  read?: StoredDataset
  conflict?: Conflict
}

const filesExist = (reference: DatasetReference): boolean =>
  addressesOf(reference).every(sourceExists)

/** A name that the preset gives must reach the tables, so no other data set can stand in. */
const suitsName = (reference: DatasetReference, { name }: OpenedDataset): boolean =>
  (givenName(reference) ?? name) === name

export class PresetOpener {
  constructor(
    private readonly store: Store,
    private readonly library: DatasetLibrary,
    private readonly importer: Importer,
  ) {}

  /** `side` settles a file that is open with other choices. Without it, that is reported. */
  async open(references: DatasetReference[], side?: Side): Promise<OpenReport> {
    return (await this.openAll(references, side)).report
  }

  /** The preset takes the words of the data sets that it got, so that it can follow them. */
  async openPreset(preset: Preset, side?: Side): Promise<OpenReport> {
    const { report, groups } = await this.openAll(referencesUnder(preset, preset.datasets), side)
    const datasets = preset.datasets.flatMap((own, at) => {
      const slots = groups[at]
      const isInStep = ({ file, open, conflict }: Slot): boolean =>
        !open ||
        conflict !== undefined ||
        (refersTo(this.store, file, open) && suitsName(file, open))
      const isFolder = slots.some(({ file }) => file.path !== own.path)
      if (slots.length === 0 || (isFolder && slots.every(isInStep))) return own
      return slots.map(({ file, open, conflict }) =>
        open && !conflict
          ? inPlaceOf(preset, own, { ...referenceTo(open), name: open.name })
          : file,
      )
    })
    this.library.presets.set(preset, datasets)
    return report
  }

  private async openAll(
    references: DatasetReference[],
    side: Side | undefined,
  ): Promise<{ report: OpenReport; groups: Slot[][] }> {
    const found = await Promise.all(references.map((one) => this.slotsOf(one, references)))
    const groups = found.map(({ slots }) => slots)
    const slots = groups.flat()
    // A preset may read one file in several ways, and each way has its own data set.
    const taken = new Set(slots.map(({ open }) => open?.id))
    const rivals = slots.map(({ file }) => this.library.from(file.path))
    const outcomes = await Promise.all(slots.map((slot) => toOutcome(() => this.read(slot))))
    const report: OpenReport = { opened: [], pending: [], failures: [] }
    const warnings: string[] = []
    for (const [at, slot] of slots.entries()) {
      const others = rivals[at].filter((one) => !taken.has(one.id) && suitsName(slot.file, one))
      if (!slot.open) this.resolveConflict(slot, others, side)
      if (slot.read) slot.open = await this.library.save(slot.read, slot.open?.id, references)
      const outcome = outcomes[at]
      if (!outcome.ok && !slot.conflict && side !== 'data') {
        report.failures.push(wordProblem(outcome.problem, WINDOW))
      } else if (slot.open) {
        taken.add(slot.open.id)
        report.opened.push(this.library.entryOf(slot.open))
        if (!slot.conflict) warnings.push(...this.importer.hashWarnings(slot.open, slot.file))
      } else if (!outcome.ok) report.failures.push(wordProblem(outcome.problem, WINDOW))
    }
    report.failures.push(...found.flatMap(({ failures }) => failures))
    const conflicts = slots.flatMap(({ conflict }) => conflict ?? [])
    if (conflicts.length > 0) report.conflicts = conflicts
    if (warnings.length > 0) report.warnings = warnings
    return { report, groups }
  }

  private async slotsOf(
    own: DatasetReference,
    all: DatasetReference[],
  ): Promise<{ slots: Slot[]; failures: string[] }> {
    const find = (one: DatasetReference): OpenedDataset | undefined => this.library.find(one, all)
    // A saved preset goes on working from the stored copy when its file is gone.
    if (!filesExist(own) && this.library.from(own.path).length > 0) {
      return { slots: [{ file: own, wanted: own, open: find(own) }], failures: [] }
    }
    try {
      const { files, notes } = await this.importer.expand(own)
      const slots = files.map(async (file): Promise<Slot> => {
        const wanted = find(file) ? file : await this.answered(file)
        return { file, wanted, open: find(wanted) }
      })
      const failures = notes.map((note) => wordFinding(note, WINDOW))
      return { slots: await Promise.all(slots), failures }
    } catch (error) {
      return { slots: [], failures: [wordProblem(toProblem(error), WINDOW)] }
    }
  }

  private async answered(reference: DatasetReference): Promise<DatasetReference> {
    const { path, ...options } = sourceOf(reference)
    const stored = this.library.from(path).map((dataset) => dataset.options)
    const preview = (tried: ReadOptions): ReturnType<Importer['preview']> =>
      this.importer.preview({ ...tried, path })
    return { ...reference, ...(await withStoredAnswers(options, stored, preview)) }
  }

  /** An open data set whose file was edited stays as it is, since reading it would hide the change. */
  private async read(slot: Slot): Promise<void> {
    const { open, wanted } = slot
    if (open && (!filesExist(wanted) || this.library.isOutdated(open))) return
    slot.read = await this.importer.read(open ? referenceTo(open) : wanted)
  }

  /** For a file that is open, but not with the preset's options. */
  private resolveConflict(slot: Slot, others: OpenedDataset[], side: Side | undefined): void {
    const { read } = slot
    const alike = read && others.find((other) => haveSameEffect(this.store, other, read))
    const rival = alike ?? (side === 'preset' ? undefined : others.at(0))
    if (!rival) return
    slot.open = rival
    slot.read = undefined
    if (alike || side === 'data') return
    const options: ReadOptions & { path?: string } = sourceOf(slot.wanted)
    delete options.path
    slot.conflict = { dataset: rival.id, options: namedOn(this.store, rival, options) }
  }
}
