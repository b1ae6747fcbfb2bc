import type { Cell, ExperimentResults } from '#core/experiment/results/types'
import { groupsOf, someNames } from '#core/base/prose'

const MOST_CLAUSES = 5

/** "“A” and “B” on “yeast3”; “C” on every data set". */
export function describeCells({ preset, datasets }: ExperimentResults, cells: Cell[]): string {
  const byMethod = groupsOf([...new Set(cells)], ({ method }) => method)
  const alike = groupsOf(byMethod, (own) => own.map(({ dataset }) => dataset))
  const clauses = alike.map((group) => {
    const methods = someNames(group.map(([{ method }]) => preset.methods[method].name))
    if (datasets.length === 1) return methods
    const places = group[0].map(({ dataset }) => datasets[dataset].name)
    return `${methods} on ${places.length === datasets.length ? 'every data set' : someNames(places, 3)}`
  })
  const rest = clauses.length > MOST_CLAUSES ? ['and others'] : []
  return [...clauses.slice(0, MOST_CLAUSES), ...rest].join('; ')
}
