// The one place where a finding becomes words.
import type { Finding, FindingValues } from '#core/base/findings/finding'
import type { Voice } from '#core/base/voice'
import { answerAction } from './answers'
import { FILE_WORDINGS } from './files'
import { FIT_WORDINGS } from './fits'
import { FOLD_WORDINGS } from './folds'
import { PARTITION_WORDINGS } from './partitions'
import { ROLE_WORDINGS } from './roles'
import { SCORE_WORDINGS } from './scores'
import type { Wording, Wordings } from './wording'

const WORDINGS: Wordings<FindingValues> = {
  ...FILE_WORDINGS,
  ...PARTITION_WORDINGS,
  ...ROLE_WORDINGS,
  ...FOLD_WORDINGS,
  ...FIT_WORDINGS,
  ...SCORE_WORDINGS,
  stored: { fact: ({ text }) => text },
  'doubt-accepted': {
    fact: ({ doubt, guess }) =>
      `${factOf(doubt)} Nobody checked Ballast's guess, which was to ${answerAction(guess)}.`,
  },
  'in-test-file': {
    fact: ({ file, finding, testLines }) =>
      testLines
        ? `${factOf(finding)} Of these lines, the test file ${file} has ${testLines.join(', ')}.`
        : `Test file ${file}: ${factOf(finding)}`,
    advice: ({ finding }, voice) => wordingOf(finding).advice?.(finding, voice) ?? '',
  },
}

const wordingOf = ({ code }: Finding): Wording<object> => WORDINGS[code] as Wording<object>

/** For a table, a figure or a paper, whose reader cannot act on advice. */
export function factOf(finding: Finding): string {
  return wordingOf(finding).fact(finding)
}

/** For the terminal or the window. */
export function wordFinding(finding: Finding, voice: Voice): string {
  const advice = wordingOf(finding).advice?.(finding, voice)
  return advice ? `${factOf(finding)} ${advice}` : factOf(finding)
}
