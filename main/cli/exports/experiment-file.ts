import { InputError } from '#core/base/errors'
import { writeExperimentFile } from '#engine/tasks/merge/experiment-file'
import type { Export } from './export'

export const exportExperimentFile: Export = (store, id, { out }) => {
  if (out === undefined) throw new InputError('Name the file to write: --out study.ballast')
  return writeExperimentFile(store, id, out)
}
