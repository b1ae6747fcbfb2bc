import type { Finding } from './finding'

/** Equal for findings of the same code and values. */
export const findingKey = (finding: Finding): string => JSON.stringify(finding)

/** In the order of their first appearance. */
export function distinctFindings(findings: Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [findingKey(finding), finding])).values()]
}
