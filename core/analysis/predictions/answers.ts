import type { ScoreAnswer } from '#core/base/findings/answers'
import type { Finding, ScoreDoubt } from '#core/base/findings/finding'

/** The answers so far, with one more. */
export function withScoreAnswer(earlier: ScoreAnswer, answer: ScoreAnswer): ScoreAnswer {
  const joined = (list: 'ignore' | 'keep'): string[] => [
    ...(earlier[list] ?? []),
    ...(answer[list] ?? []),
  ]
  return { ...earlier, ...answer, ignore: joined('ignore'), keep: joined('keep') }
}

/** The caution that a doubt becomes when nobody answers it. */
export function acceptedGuess({ answers, ...doubt }: ScoreDoubt): Finding {
  return { code: 'score-doubt-accepted', doubt, guess: answers[0] }
}
