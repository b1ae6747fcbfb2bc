import type { Lines } from '#core/base/findings/files'
import { listed, quoted } from '#core/base/text'

/** "line 4", "lines 4, 9", "lines 4, 9 and 12 more". */
export function linesText({ count, first }: Lines): string {
  const more = count > first.length ? ` and ${count - first.length} more` : ''
  return `${count === 1 ? 'line' : 'lines'} ${first.join(', ')}${more}`
}

export function quotedList(texts: string[]): string {
  return listed(texts.map(quoted))
}
