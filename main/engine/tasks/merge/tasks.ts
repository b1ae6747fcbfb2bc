import type { TaskContext } from '../context'
import { writeExperimentFile } from './experiment-file'
import { stageFiles, type Staged } from './stage'

export function stage({
  paths,
  stagePath,
}: {
  paths: string[]
  stagePath: string
}): Promise<Staged> {
  return stageFiles(paths, stagePath)
}

export function writeExperiment(
  { id, path }: { id: number; path: string },
  { read }: TaskContext,
): Promise<void> {
  return read((store) => writeExperimentFile(store, id, path))
}
