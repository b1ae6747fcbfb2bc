import { extname } from 'node:path'
import { openScores } from '#core/analysis/score-tables/read-scores'
import { scoresOf } from '#core/analysis/score-tables/score-table'
import { InputError } from '#core/base/errors'
import type { ScoreAnswer } from '#core/base/findings/answers'
import { TERMINAL } from '#core/base/voice'
import { LEVEL, type RankComparison } from '#core/metrics/stats/types'
import { compareOwnTable, rankFigure } from '#core/report/comparison/own-table'
import { FIGURE_FORMATS, type FigureWidth } from '#core/report/figures/figure'
import { gridOf } from '#core/report/tables/grid'
import { oneLine } from '#core/report/tables/table'
import { refuseScoreDoubts } from '#core/report/wording/doubts'
import { readBytes, runFileTask } from '#engine/index'
import { refuseIneffective } from '../flag-checks'
import type { GlobalFlags } from '../flags'
import { columns, print, printJson, tell, tellNote } from '../output'

interface CompareFlags extends GlobalFlags, ScoreAnswer {
  acceptDoubts?: boolean
  lowerIsBetter?: boolean
  control?: string
  diagram?: string
  width?: FigureWidth
}

async function writeDiagram(
  comparison: RankComparison,
  path: string,
  width: FigureWidth = 'one-column',
): Promise<void> {
  const format = FIGURE_FORMATS.find((own) => `.${own}` === extname(path).toLowerCase())
  if (!format) throw new InputError('The name after --diagram must end in .svg, .pdf or .png.')
  const figure = rankFigure(comparison)
  if (!figure) {
    throw new InputError(
      'The diagram needs two methods and two data sets with no gap. Add some, or leave out --diagram.',
    )
  }
  const notes = await runFileTask('figures.save', { figure, format, width, path })
  tell(`Caption: ${figure.caption}`)
  for (const note of notes) tellNote(note)
}

export async function compareTable(path: string, flags: CompareFlags): Promise<void> {
  refuseIneffective(flags, { width: !flags.diagram && 'with --diagram' })
  const read = scoresOf(
    await openScores({ name: path, bytes: readBytes(path) }, flags.sheet),
    flags,
  )
  if (!flags.acceptDoubts) refuseScoreDoubts(path, read.doubts)
  const { table } = read
  const { lowerIsBetter = read.lowerIsBetter, control, diagram } = flags
  const { comparison, report } = compareOwnTable(read, { lowerIsBetter, control }, TERMINAL)
  const { conclusion, cautions, notes, sections } = report
  if (diagram !== undefined) await writeDiagram(comparison, diagram, flags.width)
  for (const note of notes) tellNote(oneLine(note))
  if (flags.json) {
    for (const caution of cautions) tell(oneLine(caution))
    const { ranks, ...tests } = comparison
    const ranked = new Map(ranks.map(({ method, meanRank }) => [method, meanRank]))
    const meanRanks = Object.fromEntries(
      table.methods.map((name) => [name, ranked.get(name) ?? null]),
    )
    return printJson({
      meanRanks,
      ...tests,
      lowerIsBetter,
      level: LEVEL,
      conclusion,
      notes,
      cautions,
    })
  }
  const tables = sections.map((section) => {
    const grid = gridOf(section.table)
    const rows = [grid.header, ...grid.sections[0].rows].map((row) => row.map(({ text }) => text))
    return `${oneLine(section.title)}\n${columns(rows)}`
  })
  const direction = `${lowerIsBetter ? 'Lower' : 'Higher'} values are better.`
  print([direction, ...tables, ...[conclusion, ...cautions].map(oneLine)].join('\n\n'))
}
