// An example's address is `example:ID`, where a file's is its path.
import { EXAMPLES, type Example } from './catalogue'

const EXAMPLE_PREFIX = 'example:'

export const EXAMPLE_REFERENCES = EXAMPLES.map(({ id }) => ({
  path: EXAMPLE_PREFIX + id,
}))

export function isExample(path: string): boolean {
  return path.startsWith(EXAMPLE_PREFIX)
}

export function exampleAt(path: string): Example | undefined {
  return EXAMPLES.find(({ id }) => EXAMPLE_PREFIX + id === path)
}
