// Notes, doubts and cautions in the terminal.
import type { Finding } from '#core/base/findings/finding'
import { TERMINAL } from '#core/base/voice'
import { wordFinding } from '#core/report/wording/findings'
import { tell } from './output'

export function sentences(findings: Finding[]): string[] {
  return findings.map((finding) => wordFinding(finding, TERMINAL))
}

/** `about` names what they concern, such as a data set. */
export function tellFindings(
  kind: 'note' | 'warning' | 'caution',
  findings: Finding[],
  about: string[] = [],
): void {
  for (const sentence of sentences(findings)) tell([kind, ...about, sentence].join(': '))
}
