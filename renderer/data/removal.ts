import type { Removal } from '#core/api/library-types'
import { counted, listed, quoted } from '#core/base/text'
import { roughSize } from '#core/report/wording/storage'
import type { Question } from '../stores/questions'

const inList = (names: string[]): string => listed(names.map(quoted))

/** `changed` are the data sets whose files were edited or are gone. */
export function removalQuestion(
  names: string[],
  { copies, bytes, presets }: Removal,
  changed: string[],
): Question {
  const isOne = names.length === 1
  const lastCopies = copies.filter((name) => changed.includes(name))
  const users =
    presets.length === 1
      ? `The preset ${inList(presets)} uses`
      : `The presets ${inList(presets)} use`
  const sentences = [
    isOne ? 'It leaves this list.' : `These leave this list: ${inList(names)}.`,
    copies.length > 0 &&
      `This deletes ${counted(copies.length, 'stored copy', 'stored copies')} (${roughSize(bytes)}).`,
    lastCopies.length > 0 &&
      `This may be the last copy of ${inList(lastCopies)}, because the file has changed or gone.`,
    'Your files and earlier results are kept.',
    presets.length > 0 &&
      `${users} ${isOne ? 'it, and will need its file' : 'data sets among them, and will need their files'}.`,
  ]
  return {
    title: `Remove ${isOne ? quoted(names[0]) : counted(names.length, 'data set')}?`,
    text: sentences.filter(Boolean).join(' '),
    action: 'Remove',
  }
}
