// Which class a figure of scores is about.
import { InputError } from '#core/base/errors'
import { listed, quoted } from '#core/base/text'
import { POSITIVE } from '#core/data/rows'
import type { DatasetSummary } from '#core/data/summary-types'

/** The class that is set against the rest. */
export function classIn({ classes }: DatasetSummary, asked: string | undefined): number {
  if (classes.length === 2) return POSITIVE
  const named = classes.findIndex(({ label }) => label === asked)
  if (named >= 0) return named
  return classes.indexOf(classes.reduce((a, b) => (b.count < a.count ? b : a)))
}

export function checkClass(summaries: DatasetSummary[], asked: string | undefined): void {
  const labels = summaries.flatMap(({ classes }) =>
    (classes.length === 2 ? [classes[POSITIVE]] : classes).map(({ label }) => label),
  )
  if (asked === undefined || labels.includes(asked)) return
  const known = listed([...new Set(labels)].map(quoted), 30)
  throw new InputError(`There is no curve for the class ${quoted(asked)}. Choose ${known}.`)
}
