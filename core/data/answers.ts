import type { Answer } from '#core/base/findings/answers'
import type { Doubt, Finding } from '#core/base/findings/finding'
import type { ReadOptions } from './options'

/** The options with a doubt settled. */
export function withAnswer<Options extends ReadOptions>(options: Options, answer: Answer): Options {
  const settled = Object.entries(answer).map(([name, value]: [string, unknown]) => {
    const earlier = options[name as keyof Answer]
    return [name, Array.isArray(earlier) ? [...new Set([earlier, value].flat())] : value] as const
  })
  return { ...options, ...Object.fromEntries(settled) }
}

export function withGuesses<Options extends ReadOptions>(
  options: Options,
  doubts: Doubt[],
): Options {
  return doubts.reduce((next, { answers }) => withAnswer(next, answers[0]), options)
}

/** The caution that a doubt becomes when nobody answers it. */
export function accepted({ answers, ...doubt }: Doubt): Finding {
  return { code: 'doubt-accepted', doubt, guess: answers[0] }
}

export function hasGuesses({ cautions }: { cautions: Finding[] }): boolean {
  return cautions.some(({ code }) => code === 'doubt-accepted')
}
