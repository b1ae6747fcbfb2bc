/** As a separator, a space stands for any run of spaces and tabs. */
export const SPACES = ' '

/** The trimmed cells of a line, with any quotes taken as ordinary characters. */
export function splitPlain(line: string, separator: string): string[] {
  return line.split(separator).map((cell) => cell.trim())
}
