// A finding cites the lines of a file in a value called `line` or `lines`.
import type { Lines } from '#core/base/findings/files'
import type { Finding } from '#core/base/findings/finding'

interface Citing {
  line?: number
  lines?: Lines
}

export function citedLines(finding: Finding): number[] {
  const { line, lines } = finding as Citing
  return [...(line === undefined ? [] : [line]), ...(lines?.first ?? [])]
}

export function renumbered(finding: Finding, convert: (line: number) => number): Finding {
  const { line, lines } = finding as Citing
  return {
    ...finding,
    ...(line !== undefined && { line: convert(line) }),
    ...(lines && { lines: { ...lines, first: lines.first.map(convert) } }),
  }
}
