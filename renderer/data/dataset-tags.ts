// What the lists of data sets say about their folds and roles, in a word or two.
import { counted, listed, quoted } from '#core/base/text'
import type { DatasetSummary } from '#core/data/summary-types'
import { groupName } from '#core/report/wording/roles'
import { formatCount } from '../format'

export interface Tag {
  text: string
  help: string
}

interface PartitionsTag extends Tag {
  /** To stand in a line of counts. */
  size: string
}

export function partitionsTag({
  structure,
  reading,
  roles,
}: DatasetSummary): PartitionsTag | undefined {
  if (!structure.givenFolds) return undefined
  const { source, folds, repeats, testRows } = structure.givenFolds
  if (source === 'test-file') {
    const help = `Is tested on the ${counted(testRows, 'row')} of ${quoted(reading.testFile ?? '')}`
    return {
      text: 'test file',
      help,
      size: `${formatCount(testRows)} of the rows in the test file`,
    }
  }
  if (source === 'fold-column') {
    const help = `The column ${quoted(roles.fold ?? '')} gives its ${counted(folds, 'fold')}`
    return { text: 'fold column', help, size: counted(folds, 'given fold') }
  }
  const size = repeats > 1 ? `${repeats}×${folds}` : String(folds)
  const help = `Came with ${size} published partitions, which can be used as the folds`
  return { text: `${size}-fold`, help, size: `${size} published folds` }
}

export function roleTags({ roles: { id, group, groupCut, time } }: DatasetSummary): Tag[] {
  const tags: Tag[] = []
  if (group !== null) {
    const by = groupName({ column: group, byStem: groupCut > 0 })
    tags.push({ text: 'groups', help: `Groups by ${by} stay in one fold` })
  }
  if (time !== null)
    tags.push({ text: 'time', help: `Is tested on later rows, by ${quoted(time)}` })
  if (id.length > 0) {
    const text = id.length === 1 ? 'identifier' : 'identifiers'
    tags.push({ text, help: `Not learned from: ${listed(id.map(quoted))}` })
  }
  return tags
}
