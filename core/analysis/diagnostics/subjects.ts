// Which of an experiment's methods a diagnostic can be about.
import { InputError } from '#core/base/errors'
import { labelFinder } from '#core/base/same-label'
import { listed, nearest, quoted } from '#core/base/text'
import type { DatasetSummary } from '#core/data/summary-types'
import { cellOf, chosenPositions, isDone } from '#core/experiment/results/lookup'
import type { Cell, ExperimentResults, ShownMethod } from '#core/experiment/results/types'

export interface Diagnostic {
  /** A sentence that says why it does not apply to this method, or null if it does. */
  whyNot(method: ShownMethod): string | null
  /** For an experiment in which it applies to no method. */
  whyNone: string
}

/** Positions from 0. Without `methods`, all to which the diagnostic applies. */
export interface Subjects {
  datasets: number[]
  methods?: number[]
}

export const importedReason = ({ name }: ShownMethod): string =>
  `${quoted(name)} was imported, so Ballast cannot train it again.`

export function suitedMethods({ preset }: ExperimentResults, diagnostic: Diagnostic): number[] {
  return preset.methods.flatMap((method, at) => (diagnostic.whyNot(method) === null ? at : []))
}

/** The finished cells among those asked for. Throws where there is none, or a method is unsuited. */
export function cellsToDiagnose(
  results: ExperimentResults,
  diagnostic: Diagnostic,
  { datasets, methods = suitedMethods(results, diagnostic) }: Subjects,
): { cells: Cell[]; notes: string[] } {
  const onDatasets = chosenPositions(datasets, results.datasets, 'data set')
  const ofMethods = chosenPositions(methods, results.preset.methods, 'method')
  if (methods.length === 0) throw new InputError(diagnostic.whyNone)
  const reason = methods.map((at) => diagnostic.whyNot(results.preset.methods[at])).find(Boolean)
  if (reason) throw new InputError(reason)

  const asked = onDatasets.flatMap((dataset) =>
    ofMethods.map((method) => cellOf(results, dataset, method)),
  )
  const unfinished = listed(
    asked
      .filter((cell) => !isDone(cell))
      .map(
        ({ dataset, method }) =>
          `${quoted(results.preset.methods[method].name)} on ${results.datasets[dataset].name}`,
      ),
  )
  const cells = asked.filter(isDone)
  if (cells.length === 0) {
    throw new InputError(`Not every fold has finished for ${unfinished}. Finish the run first.`)
  }
  return {
    cells,
    notes: unfinished ? [`Left out, since not every fold finished: ${unfinished}.`] : [],
  }
}

export function classPosition({ classes }: DatasetSummary, label: string): number {
  const labels = classes.map((own) => own.label)
  const found = labelFinder(labels)(label)
  if (found !== undefined) return labels.indexOf(found)
  throw new InputError(
    `There is no class ${quoted(label)}. The nearest is ${quoted(nearest(label, labels))}.`,
  )
}
