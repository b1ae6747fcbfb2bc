// Findings that differ only in their counts, such as "in 2 of 10 folds" and "in 7 of 10 folds".
import type { Finding } from '#core/base/findings/finding'
import type { Count } from '#core/base/findings/fits'
import { FIT_WORDINGS } from '../wording/fits'

/** Only the findings of fits and cells can word a range. */
function countNames(finding: Finding): string[] {
  if (finding.code !== 'in-folds' && !(finding.code in FIT_WORDINGS)) return []
  return Object.entries(finding).flatMap(([name, value]) => (typeof value === 'number' ? name : []))
}

/** Equal for findings that are alike. */
export function kindOf(finding: Finding): string {
  return JSON.stringify({
    ...finding,
    ...Object.fromEntries(countNames(finding).map((name) => [name, null])),
    ...(finding.code === 'in-folds' && { finding: kindOf(finding.finding) }),
  })
}

function rangeOf(alike: Finding[], name: string): Count {
  const counts = alike.map((finding) => Reflect.get(finding, name) as number)
  const [least, most] = [Math.min(...counts), Math.max(...counts)]
  return least === most ? least : { least, most }
}

/** One finding that stands for all of a kind, with a range for each count that differs. */
export function mergedFinding(alike: Finding[]): Finding {
  const inner = alike.flatMap((one) => (one.code === 'in-folds' ? one.finding : []))
  return {
    ...alike[0],
    ...Object.fromEntries(countNames(alike[0]).map((name) => [name, rangeOf(alike, name)])),
    ...(inner.length > 0 && { finding: mergedFinding(inner) }),
  }
}
