// Names such as S01_2 or S01b, whose start says whose row it is.

const BETWEEN_PARTS = /[_\-. /#]+|(?<=\d)(?=[a-z]$)/
const EXTENSION = /\.[a-z][a-z\d]{1,4}$/i

export function partsOf(text: string): string[] {
  return text.replace(EXTENSION, '').split(BETWEEN_PARTS)
}

/** Without the last `cut` parts, but never without the first. */
export function stemOf(text: string, cut: number): string {
  const parts = partsOf(text)
  return parts.slice(0, Math.max(1, parts.length - cut)).join('_')
}
