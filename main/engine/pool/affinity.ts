/** Tasks that share something wait side by side, so the search need not go far. */
const LOOK_AHEAD = 100

/**
 * Which waiting task a worker should take: one that shares something with its last, or else one
 * that no other worker has prepared for, or else the first.
 */
export function preferredPosition(
  queue: { shares?: string }[],
  own: string | undefined,
  others: (string | undefined)[],
): number {
  const next = queue.slice(0, LOOK_AHEAD).map(({ shares }) => shares)
  if (own !== undefined && next.includes(own)) return next.indexOf(own)
  return Math.max(
    0,
    next.findIndex((shares) => shares === undefined || !others.includes(shares)),
  )
}
