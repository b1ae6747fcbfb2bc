// The lines of a file that a finding cites, in a value called `line` or `lines`.
import type { Lines } from '#core/base/findings/files'
import type { Finding } from '#core/base/findings/finding'

const LINES_SHOWN = 20

/** Counts the lines on which something happened, and keeps the first few for a note. */
export class LineTally {
  count = 0
  private readonly first: number[] = []

  add(line: number): void {
    if (this.count++ < LINES_SHOWN) this.first.push(line)
  }

  lines(): Lines {
    return { count: this.count, first: [...this.first] }
  }
}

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
