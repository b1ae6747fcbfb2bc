import type { Lines } from '#core/base/findings/files'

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
