import { InputError } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { labelFinder } from '#core/base/same-label'
import { listed, quoted } from '#core/base/text'
import { fileError } from '../table'

export interface LabelMatch {
  renamed: Map<string, string>
  /** Classes that only the test file has. */
  unknown: string[]
}

export function matchLabels(fileName: string, training: string[], test: string[]): LabelMatch {
  if (test.length === 0) {
    const wayOut = 'To score rows that have none, train a model.'
    throw fileError(fileName, `no row of the test file has a label. ${wayOut}`)
  }
  const find = labelFinder(training)
  const renamed = new Map<string, string>()
  const unknown: string[] = []
  for (const label of test) {
    const found = find(label)
    if (found === undefined) unknown.push(label)
    else if (found !== label) renamed.set(label, found)
  }
  // Among many classes, a rare one may well be in the test file alone.
  const isCredible = unknown.length < test.length && training.length > 2
  if (unknown.length === 0 || isCredible) return { renamed, unknown }
  const [own, known, strange] = [test, training, unknown].map((all) => listed(all.map(quoted)))
  const cause = `the test file's labels are ${own}, but the training file's are ${known}.`
  throw new InputError(
    (voice) =>
      `${cause} Write ${strange} as the training file does, or choose another column with ${voice.option('class')}.`,
  ).at(fileName)
}

export function labelNotes(file: string, { renamed, unknown }: LabelMatch): Finding[] {
  const pairs = Array.from(renamed, ([test, training]) => ({ test, training }))
  const notes: Finding[] = []
  if (pairs.length > 0) notes.push({ code: 'test-labels-matched', file, pairs })
  if (unknown.length > 0) notes.push({ code: 'test-labels-unknown', file, labels: unknown })
  return notes
}
