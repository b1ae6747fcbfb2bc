// It imports every learner, so only tasks use it.
import { statSync } from 'node:fs'
import { MOST_MODEL_BYTES, openModel, type SavedModel } from '#core/analysis/model/model-file'
import { InputError } from '#core/base/errors'
import { findingSchema } from '#core/report/wording/finding-schema'
import { readBytes, withFile } from './files'

export function readModelFile(path: string): SavedModel {
  const stats = withFile('read', path, () => statSync(path))
  if (stats.isFile() && stats.size <= MOST_MODEL_BYTES)
    return openModel(path, readBytes(path), findingSchema)
  const limit = `${MOST_MODEL_BYTES / 1e6} MB`
  throw new InputError(`${path} is not a Ballast model, which is a file of at most ${limit}.`)
}
