// The mean ranks, and the wins, ties and losses, below a table of data sets × methods.
import { counted } from '#core/base/text'
import { emphasise, type Style } from '../entry-style'
import { plainEntry, type Entry, type Row } from '../table'
import { gapNotes, type Standing } from './standing'

const LEAST_RANK_DECIMALS = 2
const NONE: Entry = { ...plainEntry('–'), words: '' }

function recordOf(method: string, { pairs, control }: Standing): Entry {
  if (method === control) return plainEntry('control')
  const pair = pairs.find(
    ({ a, b }) => [a, b].includes(method) && [a, b].some((m) => m === control),
  )
  if (!pair) return NONE
  const [wins, losses] = pair.a === method ? [pair.wins, pair.losses] : [pair.losses, pair.wins]
  // A spreadsheet would read 3/1/12 as a date.
  const words = `${counted(wins, 'win')}, ${counted(pair.ties, 'tie')}, ${counted(losses, 'loss', 'losses')}`
  return { ...plainEntry(`${wins}/${pair.ties}/${losses}`), words }
}

export function rankRowNotes(standing: Standing): string[] {
  const { ranks, datasets, control, controlTitle } = standing
  if (ranks.length === 0) return gapNotes(standing)
  return [
    `Ranks (1 is best) and wins, ties and losses compare unrounded values on ${counted(datasets.length, 'data set')}.`,
    ranks.some(({ method }) => method === control)
      ? `A win is one of that method over the control, ${controlTitle}.`
      : `The control, ${controlTitle}, has no value to win or lose against.`,
    ...gapNotes(standing),
  ]
}

export function rankRows(
  methods: string[],
  standing: Standing,
  style: Style,
  facts: Row['facts'],
): Row[] {
  if (standing.ranks.length === 0) return []
  const ranks = methods.map((name) => {
    const rank = standing.ranks.find(({ method }) => method === name)
    const decimals = Math.max(style.decimals, LEAST_RANK_DECIMALS)
    return rank ? plainEntry(rank.meanRank, decimals) : NONE
  })
  emphasise(ranks, 'lower', style)
  const records = methods.map((name) => recordOf(name, standing))
  const notes = rankRowNotes(standing).join(' ')
  return [
    { heading: 'Mean rank', entries: ranks, marks: [], facts: { ...facts, notes } },
    { heading: 'Win/tie/loss', entries: records, marks: [], facts },
  ]
}
