import { isOn } from '#core/experiment/lens/lens'
import { cellThrough } from '#core/experiment/lens/through-lens'
import { buildCell, buildImportedCell, CELL_REVISION } from '#core/experiment/results/cell'
import type { Lens } from '#core/experiment/results/types'
import { version } from '../../../package.json'
import type { CachedCell } from './derived'
import type { StoredExperiment } from './experiments'
import type { Store } from './store'
import { timeSlicer } from './time-slices'

/** About 15 ms of work. A cell with more scores goes to a worker, where there is one. */
const MOST_SCORES_HERE = 60_000

export interface CellRequest {
  experiment: number
  dataset: number
  method: number
  isImported: boolean
  classCount: number
  lens: Lens
}

export interface DerivedCell {
  /** The cell as JSON. */
  text: string
  isDone: boolean
}

export function deriveCell(store: Store, request: CellRequest): DerivedCell {
  const { experiment, dataset, method, isImported, classCount, lens } = request
  const folds = (isImported ? store.imported : store.jobs).folds(experiment, dataset, method)
  const asRun = (isImported ? buildImportedCell : buildCell)(dataset, method, folds, classCount)
  const cell = cellThrough(lens, asRun, folds, classCount)
  return { text: JSON.stringify(cell), isDone: cell.status === 'done' }
}

/** Has a worker do `deriveCell`, or answers undefined if none should. */
export type DeriveInWorker = (request: CellRequest) => Promise<DerivedCell> | undefined

interface KnownCell {
  stamp: string
  /** That of its jobs when it was derived. Null once it is finished, since it never changes then. */
  state: string | null
  text: Promise<string>
}

/** What is known of one experiment through one lens. */
interface View {
  experiment: StoredExperiment
  lens: Lens
  /** By data set, and then by method. */
  known: (KnownCell | undefined)[][]
  unsaved: CachedCell[]
}

/** `hash` is that of an imported method's predictions. An own method's jobs are fixed for good. */
const stampOf = (hash = ''): string => `${version} ${CELL_REVISION} ${hash}`

function scoreCount({ datasets, preset }: StoredExperiment, dataset: number): number {
  const { rows, classes } = datasets[dataset].summary
  return rows * preset.validation.repeats * (classes.length > 2 ? classes.length : 1)
}

/** Gives an experiment's cells as JSON, and derives only those that are new or have changed. */
export class CellReader {
  /** The cells as run are kept beside those of the latest lens, since the window shows both. */
  private readonly views = new Map<boolean, View>()

  constructor(
    private readonly store: Store,
    private readonly inWorker?: DeriveInWorker,
  ) {}

  /** `hashes` are the imported methods'. If they change meanwhile, the answer must not be used. */
  async read(experiment: StoredExperiment, hashes: string[], lens: Lens): Promise<string[]> {
    const view = this.viewOf(experiment, lens)
    const { methods } = experiment.preset
    const stamps = [...methods.map(() => stampOf()), ...hashes.map(stampOf)]
    const pause = timeSlicer()
    const texts: Promise<string>[] = []
    for (const dataset of experiment.datasets.keys()) {
      const known = (view.known[dataset] ??= this.cachedCells(view, dataset))
      let states: string[] | undefined
      const stateOf = (method: number): string =>
        (states ??= this.store.jobs.states(experiment.id, dataset))[method] ?? ''
      for (const [method, stamp] of stamps.entries()) {
        let cell = known[method]
        if (cell?.stamp !== stamp || (cell.state !== null && cell.state !== stateOf(method))) {
          cell = this.derive(view, { dataset, method, stamp }, stateOf(method))
        }
        texts.push(cell.text)
        await pause()
      }
      this.save(view)
    }
    const cells = await Promise.all(texts)
    this.save(view)
    return cells
  }

  private viewOf(experiment: StoredExperiment, lens: Lens): View {
    const last = this.views.get(isOn(lens))
    const isSame = JSON.stringify(last?.lens) === JSON.stringify(lens)
    if (last?.experiment.id === experiment.id && isSame) return last
    const view = { experiment, lens, known: [], unsaved: [] }
    this.views.set(isOn(lens), view)
    return view
  }

  private cachedCells({ experiment, lens }: View, dataset: number): KnownCell[] {
    const known: KnownCell[] = []
    const cached = isOn(lens) ? [] : this.store.derived.cells(experiment.id, dataset)
    for (const { method, stamp, text } of cached) {
      known[method] = { stamp, state: null, text: Promise.resolve(text) }
    }
    return known
  }

  private derive(view: View, place: Omit<CachedCell, 'text'>, state: string): KnownCell {
    const { experiment, lens, known } = view
    const { dataset, method, stamp } = place
    const importedAt = method - experiment.preset.methods.length
    const isImported = importedAt >= 0
    const classCount = experiment.datasets[dataset].summary.classes.length
    const request = { experiment: experiment.id, dataset, method, isImported, classCount, lens }
    const forget = (): void => void (known[dataset][method] = undefined)
    const text = this.perform(request, scoreCount(experiment, dataset)).then((derived) => {
      // An imported method can be replaced or removed, also by another process.
      if (isImported && stampOf(this.store.imported.hashes(experiment.id)[importedAt]) !== stamp) {
        forget()
      } else if (derived.isDone) {
        cell.state = null
        if (!isOn(lens)) view.unsaved.push({ ...place, text: derived.text })
      }
      return derived.text
    })
    text.catch(forget)
    const cell: KnownCell = { stamp, state, text }
    known[dataset][method] = cell
    return cell
  }

  private async perform(request: CellRequest, scores: number): Promise<DerivedCell> {
    const elsewhere = scores > MOST_SCORES_HERE ? this.inWorker?.(request) : undefined
    return elsewhere ?? deriveCell(this.store, request)
  }

  private save({ experiment, unsaved }: View): void {
    this.store.derived.save(experiment.id, unsaved.splice(0))
  }
}
