import type { Reading } from '#core/data/reading'

export const BUILT_IN: Reading = {
  format: 'built-in',
  classFrom: 'file',
  unlabelledRows: 0,
  doubts: [],
}
