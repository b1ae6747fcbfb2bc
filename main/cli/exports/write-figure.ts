import { extname } from 'node:path'
import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import {
  FIGURE_FORMATS,
  type Figure,
  type FigureFormat,
  type FigureWidth,
} from '#core/report/figures/figure'
import { oneLine } from '#core/report/tables/table'
import { runFileTask, writeFileAtomically } from '#engine/index'
import { print, tell, tellNote } from '../output'

export interface DrawingFlags {
  format?: string
  out?: string
  width?: FigureWidth
}

export function figureFormat({ format, out }: DrawingFlags): FigureFormat {
  const extension = extname(out ?? '')
    .slice(1)
    .toLowerCase()
  const asked = format ?? (extension || 'svg')
  const known = FIGURE_FORMATS.find((own) => own === asked)
  if (!known) {
    throw new InputError(
      `A figure cannot be written as ${quoted(asked)}. Give --format svg, pdf or png.`,
    )
  }
  if (FIGURE_FORMATS.some((own) => own === extension && own !== known)) {
    throw new InputError(`--format is ${known}, but --out ends in .${extension}. Make them agree.`)
  }
  if (known !== 'svg' && out === undefined) {
    throw new InputError(`A ${known} figure is not text. Name its file with --out.`)
  }
  return known
}

export async function writeFigure(
  figure: Figure,
  format: FigureFormat,
  flags: DrawingFlags,
): Promise<void> {
  const width = flags.width ?? (figure.panels.length > 1 ? 'two-column' : 'one-column')
  const { bytes, notes } = await runFileTask('figures.render', { figure, format, width })
  if (flags.out === undefined) print(new TextDecoder().decode(bytes))
  else writeFileAtomically(flags.out, bytes)
  tell(`Caption: ${figure.caption}`)
  for (const caution of figure.cautions) tell(oneLine(caution))
  for (const note of [...figure.notes, ...notes]) tellNote(note)
}
