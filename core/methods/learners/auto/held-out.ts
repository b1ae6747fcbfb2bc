// The members' scores for training rows that they were not fitted on.
import type { Random } from '#core/base/random'
import { takeInts } from '#core/data/columns'
import { classCounts, takeFeatures, takeRows, type LabelledRows } from '#core/data/rows'
import { crossValidation, holdsTwoClasses, testedRows } from '#core/data/splitters/inner'
import type { Split } from '#core/data/splitters/splitter'
import { fitMember, type Fitted } from './fit-member'
import type { Member } from './members'
import { logScoresOf } from './pool'

const FOLDS = 5
/** With this many rows, fewer folds estimate as well. */
const MANY_ROWS = 10_000
const FOLDS_OF_MANY_ROWS = 3

export interface Candidate {
  member: Member
  /** The rows that it may train on. */
  sample: Int32Array
}

export interface HeldOut {
  labels: Int32Array
  /** For each member, rows × classes. */
  logScores: Float64Array[]
}

/**
 * A model that never saw a class says nothing about it, so no such row is scored. A class's only
 * row then trains, unless it is tied to other rows by its group or its time.
 */
function withKnownClasses(data: LabelledRows, { training, test }: Split): Split {
  const isKnown = classCounts({ ...data, labels: takeInts(data.labels, training) })
  const unknown = test.filter((row) => !isKnown[data.labels[row]])
  return {
    training: data.groups || data.times ? training : Int32Array.from([...training, ...unknown]),
    test: test.filter((row) => isKnown[data.labels[row]]),
  }
}

/** None where two classes cannot be both learned and scored. */
export function heldOutSplits(data: LabelledRows, random: Random): Split[] {
  const folds = data.labels.length > MANY_ROWS ? FOLDS_OF_MANY_ROWS : FOLDS
  const splits = crossValidation(data, folds, random)
    .map((split) => withKnownClasses(data, split))
    .filter(({ training, test }) => test.length > 0 && holdsTwoClasses(data, training))
  return holdsTwoClasses(data, testedRows(splits)) ? splits : []
}

function maskOf(rows: Int32Array, length: number): Uint8Array {
  const mask = new Uint8Array(length)
  for (const row of rows) mask[row] = 1
  return mask
}

/** `stopped` has each member's inner models, if it stops early. */
export function scoreHeldOut(
  data: LabelledRows,
  splits: Split[],
  candidates: Candidate[],
  random: Random,
): HeldOut & { stopped: Fitted[][] } {
  const rows = Int32Array.from(splits.flatMap(({ test }) => [...test]))
  const classCount = data.classes.length
  const logScores = candidates.map(() => new Float64Array(rows.length * classCount))
  const stopped = candidates.map((): Fitted[] => [])
  let start = 0
  for (const { training, test } of splits) {
    const [trains, tests] = [training, test].map((own) => maskOf(own, data.labels.length))
    const features = takeFeatures(data.features, test)
    candidates.forEach(({ member, sample }, at) => {
      const within = (mask: Uint8Array): LabelledRows =>
        takeRows(
          data,
          sample.filter((row) => mask[row]),
        )
      // From its sample too, so that the classes have the shares that it learns.
      const held = member.stopping && within(tests)
      const validation = held?.labels.length ? held : undefined
      const fitted = fitMember(member, within(trains), random, { validation })
      if (member.stopping) stopped[at].push(fitted)
      logScores[at].set(logScoresOf(fitted.model, features), start * classCount)
    })
    start += test.length
  }
  return { labels: takeInts(data.labels, rows), logScores, stopped }
}
