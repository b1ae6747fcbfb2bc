import type { Parameter } from '#core/base/declaration'

export type Vote = 'unanimous' | 'mode' | 'majority'

export const VOTE: Parameter<Vote> = {
  label: 'Vote',
  help:
    'When a row stays. "unanimous": all its neighbours are of its class, as in imbalanced-learn. ' +
    '"majority": no other class has more of them, which is Wilson’s rule. "mode": the same, but a ' +
    'tie goes to the class whose name sorts first, as with imbalanced-learn’s kind_sel="mode".',
  default: 'unanimous',
  choices: ['unanimous', 'mode', 'majority'],
  phrases: {
    unanimous: 'a unanimous vote of the neighbours',
    majority: 'a majority vote of the neighbours',
    mode: 'a vote by the neighbours’ commonest class',
  },
}

/** Whether the rows from `start` to `end` of `voters` bear out `label`. */
export type Poll = (label: number, voters: Int32Array, start: number, end: number) => boolean

export function pollBy(vote: Vote, labels: Int32Array, ranks: Int32Array): Poll {
  const tally = new Int32Array(ranks.length)
  return (label, voters, start, end) => {
    for (let at = start; at < end; at++) tally[labels[voters[at]]]++
    const own = tally[label]
    let upheld = vote !== 'unanimous' || own === end - start
    for (let at = start; at < end; at++) {
      const rival = labels[voters[at]]
      const winsTie = vote === 'mode' && ranks[rival] < ranks[label]
      if (tally[rival] > own || (tally[rival] === own && winsTie)) upheld = false
    }
    for (let at = start; at < end; at++) tally[labels[voters[at]]] = 0
    return upheld
  }
}
