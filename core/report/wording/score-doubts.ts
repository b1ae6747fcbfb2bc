// The open questions of predictions and of tables of results, in the terminal.
import { InputError } from '#core/base/errors'
import type { ScoreAnswer } from '#core/base/findings/answers'
import type { ScoreDoubt } from '#core/base/findings/finding'
import { counted } from '#core/base/text'
import { TERMINAL } from '#core/base/voice'
import { factOf } from './findings'
import { scoreAction } from './scores'

function wordAnswer(answer: ScoreAnswer, at: number): string {
  const flags = Object.entries(answer).map(([name, value]) =>
    TERMINAL.option(name as keyof ScoreAnswer, ...[value].flat()),
  )
  return `    ${flags.join(' ')}  (to ${scoreAction(answer)}${at === 0 ? '; the best guess' : ''})`
}

/** Throws unless every doubt is answered, and then lists them all. */
export function refuseScoreDoubts(fileName: string, doubts: ScoreDoubt[]): void {
  if (doubts.length === 0) return
  const count = counted(doubts.length, 'question needs', 'questions need')
  throw new InputError(
    [
      `Nothing was computed, because ${count} an answer first.`,
      ...doubts.flatMap((doubt) => [
        `  ${fileName}: ${factOf(doubt)}`,
        ...doubt.answers.map(wordAnswer),
      ]),
      'Give one answer to each. Or give --accept-doubts to take the best guesses, which marks the results with a caution.',
    ].join('\n'),
  )
}
