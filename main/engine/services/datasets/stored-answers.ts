// A doubt is asked once: a preset that leaves it open gets the answer that its file was given.
import type { ImportPreview } from '#core/api/library-types'
import type { Answer } from '#core/base/findings/answers'
import type { Doubt } from '#core/base/findings/finding'
import { hashValue } from '#core/base/hash'
import { withAnswer } from '#core/data/answers'
import { differingOptions, withPositions } from '#core/data/column-positions'
import type { ReadOptions } from '#core/data/options'

function holds(options: ReadOptions, answer: Answer): boolean {
  return Object.entries(answer).every(([name, value]) => {
    const given: unknown[] = [options[name as keyof Answer]].flat()
    return [value].flat().every((item) => given.includes(item))
  })
}

/** For options that may differ only in how they name the columns, and in what order. */
function areAlike(a: ReadOptions, b: ReadOptions, columnNames: string[]): boolean {
  return differingOptions(withPositions(a, columnNames), withPositions(b, columnNames)).length === 0
}

/** Settles only the first doubt that it can, since an answer may change the others. */
function withOneAnswer(
  options: ReadOptions,
  doubts: Doubt[],
  stored: ReadOptions[],
  columnNames: string[],
): ReadOptions {
  if (doubts.length === 0) return options
  const answers = doubts.flatMap((doubt) => doubt.answers)
  for (const other of stored.map((one) => withPositions(one, columnNames))) {
    const answer = answers.find((one) => holds(other, withPositions(one, columnNames)))
    if (answer) return withAnswer(options, answer)
    if (other.acceptDoubts) return { ...options, acceptDoubts: true }
  }
  return options
}

/**
 * `stored` are the options of the file's open data sets, the one to prefer first. Only their answers
 * are taken, never their other choices. Where that gives one of them, it is returned as it is.
 */
export async function withStoredAnswers(
  options: ReadOptions,
  stored: ReadOptions[],
  preview: (options: ReadOptions) => Promise<ImportPreview>,
): Promise<ReadOptions> {
  if (stored.length === 0 || stored.map(hashValue).includes(hashValue(options))) return options
  const read = await preview(options)
  if (read.error !== null) return options
  const { columnNames } = read.detail
  const next = withOneAnswer(options, read.summary.doubts, stored, columnNames)
  if (areAlike(next, options, columnNames)) return options
  const same = stored.find((other) => areAlike(other, next, columnNames))
  return same ?? withStoredAnswers(next, stored, preview)
}
