import type { PaperOptions } from '#core/report/paper/options'
import type { WrittenPaper } from '#core/report/paper/written'
import { readStore } from '#engine/store/store'
import type { Handlers } from './catalogue'

export interface PaperTasks {
  writePaper: {
    input: { databasePath: string; id: number; options: PaperOptions; folder: string }
    output: WrittenPaper
  }
}

export const paperTasks: Handlers<keyof PaperTasks> = {
  async writePaper({ databasePath, id, options, folder }) {
    // It brings the libraries for Word and for drawing, which no other task should wait for.
    const { writePaper } = await import('./paper')
    return readStore(databasePath, (store) => writePaper(store, id, options, folder))
  },
}
