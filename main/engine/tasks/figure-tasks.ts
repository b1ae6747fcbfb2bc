import type { Lens } from '#core/experiment/results/types'
import type { Figure, FigureFormat, FigureWidth } from '#core/report/figures/figure'
import type { FigureRequest } from '#core/report/figures/request'
import { writeFileAtomically } from '#engine/files/files'
import { readStore } from '#engine/store/store'
import type { Handlers } from './catalogue'

export interface FigureTasks {
  buildFigure: {
    input: { databasePath: string; id: number; request: FigureRequest; lens?: Lens }
    output: Figure
  }
  saveFigure: {
    input: { figure: Figure; format: FigureFormat; width: FigureWidth; path: string }
    output: { notes: string[] }
  }
}

/** Their code is loaded on first use, so that a worker starts no slower for it. */
export const figureTasks: Handlers<keyof FigureTasks> = {
  async buildFigure({ databasePath, id, request, lens }) {
    const { buildFigure } = await import('./figures/build')
    return readStore(databasePath, (store) => buildFigure(store, id, request, lens))
  },
  async saveFigure({ figure, format, width, path }) {
    const { renderFigure } = await import('./figures/render')
    const { bytes, notes } = await renderFigure(figure, { format, width })
    writeFileAtomically(path, bytes)
    return { notes }
  },
}
