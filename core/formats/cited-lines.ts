// A finding cites the lines of a file in a value called `line` or `lines`.
import type { Finding } from '#core/base/findings/finding'

interface Citing {
  line?: number
  lines?: number[]
}

export function citedLines(finding: Finding): number[] {
  const { line, lines = [] } = finding as Citing
  return line === undefined ? lines : [line, ...lines]
}

export function renumbered(finding: Finding, convert: (line: number) => number): Finding {
  const { line, lines } = finding as Citing
  return {
    ...finding,
    ...(line !== undefined && { line: convert(line) }),
    ...(lines && { lines: lines.map(convert) }),
  }
}
