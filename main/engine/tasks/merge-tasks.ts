import type { Staged } from './merge/stage'
import { readStore } from '#engine/store/store'
import type { Handlers } from './catalogue'

export interface MergeTasks {
  stageFiles: { input: { paths: string[]; stagePath: string }; output: Staged }
  writeExperiment: { input: { databasePath: string; id: number; path: string }; output: undefined }
}

export const mergeTasks: Handlers<keyof MergeTasks> = {
  stageFiles: async ({ paths, stagePath }) =>
    (await import('./merge/stage')).stageFiles(paths, stagePath),
  async writeExperiment({ databasePath, id, path }) {
    const { writeExperimentFile } = await import('./merge/experiment-file')
    await readStore(databasePath, (store) => writeExperimentFile(store, id, path))
    return undefined
  },
}
