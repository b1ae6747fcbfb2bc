// Shares an experiment's jobs among machines that never talk to each other.

/** Share `index` of `count`, from 1. */
export interface Shard {
  index: number
  count: number
}

/** A job's address, and its place in an experiment. */
export interface PlacedJob {
  key: string
  dataset: number
  method: number
  repeat: number
  fold: number
}

/** For each data set, the keys of each fold. A key that recurs is listed where it comes first. */
function keysByFold(jobs: PlacedJob[]): string[][][] {
  const firsts = Array.from(Map.groupBy(jobs, ({ key }) => key).values(), ([first]) => first)
  return Array.from(Map.groupBy(firsts, ({ dataset }) => dataset).values(), (own) =>
    Array.from(Map.groupBy(own, ({ repeat, fold }) => `${repeat} ${fold}`).values(), (methods) =>
      methods.map(({ key }) => key),
    ),
  )
}

function rotated(keys: string[], steps: number): string[] {
  return keys.map((_, at) => keys[(at + steps) % keys.length])
}

/**
 * Each key's shard, given the jobs in their planned order. Data sets differ in cost, so each is
 * divided evenly. Methods differ too, and those of one fold share work, so whole folds are dealt
 * while they go round, and only the remainder is cut.
 */
function assignShards(jobs: PlacedJob[], count: number): Map<string, number> {
  const shards = new Map<string, number>()
  // The shard whose turn it is to take one job more than the others.
  let turn = 0
  for (const [dataset, folds] of keysByFold(jobs).entries()) {
    const whole = folds.length - (folds.length % count)
    for (const [at, keys] of folds.slice(0, whole).entries()) {
      for (const key of keys) shards.set(key, (at % count) + 1)
    }
    // Rotated, so that the slowest method does not fall to the same shards on every data set.
    const rest = folds.slice(whole).flatMap((keys) => rotated(keys, dataset))
    const [each, extra] = [Math.floor(rest.length / count), rest.length % count]
    for (let at = 0, step = 0; at < rest.length; step++) {
      const end = at + each + (step < extra ? 1 : 0)
      while (at < end) shards.set(rest[at++], ((turn + step) % count) + 1)
    }
    turn = (turn + extra) % count
  }
  return shards
}

export function shareOf<Job extends PlacedJob>(jobs: Job[], { index, count }: Shard): Job[] {
  const shards = assignShards(jobs, count)
  return jobs.filter(({ key }) => shards.get(key) === index)
}

/** The shards, ascending, that hold any of these keys. */
export function shardsHolding(jobs: PlacedJob[], count: number, keys: string[]): number[] {
  const shards = assignShards(jobs, count)
  return [...new Set(keys.flatMap((key) => shards.get(key) ?? []))].sort((a, b) => a - b)
}
