import { once } from 'node:events'
import { fstatSync, writeFileSync } from 'node:fs'
import { withFile, writeFileAtomically } from '#engine/index'

/** Answers false when the reader needs time to catch up. */
function writeOutput(text: string): boolean {
  const { fd } = process.stdout
  if (!fstatSync(fd).isFile()) return process.stdout.write(text)
  // Node's stream takes a write that a full disk cut short for a whole one.
  withFile('write', 'the output', () => writeFileSync(fd, text))
  return true
}

/** To the file, or without one to standard output. */
export async function deliver(pieces: Iterable<string>, out: string | undefined): Promise<void> {
  if (out !== undefined) return writeFileAtomically(out, pieces)
  for (const piece of pieces) {
    if (!writeOutput(piece)) await once(process.stdout, 'drain')
  }
}

export function print(text: string): void {
  writeOutput(text.endsWith('\n') ? text : `${text}\n`)
}

/** Notes and progress go to standard error, so that standard output holds the result alone. */
export function tell(text: string): void {
  process.stderr.write(`${text}\n`)
}

export function tellNote(text: string): void {
  tell(`note: ${text}`)
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2))
}

/** Rows of cells as left-aligned columns. */
export function columns(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map(String))
  const widths = cells[0].map((_, at) =>
    cells.reduce((most, row) => Math.max(most, row[at].length), 0),
  )
  return cells
    .map((row) =>
      row
        .map((cell, at) => cell.padEnd(widths[at]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

/** The exit status after Ctrl+C. */
export const INTERRUPTED = 130
