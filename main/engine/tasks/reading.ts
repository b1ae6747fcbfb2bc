import { toProblem, wordProblem } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { WINDOW } from '#core/base/voice'
import { snapshotChunks } from '#core/data/snapshot'
import { detailDataset } from '#core/data/summary'
import type { DatasetReference } from '#core/experiment/preset/types'
import { expandReference, peekSource } from '#engine/files/load-source'
import { readDescribed } from '#engine/files/read-described'
import { recordOf } from '#engine/store/snapshot-record'
import type { FileTaskKind, Handlers, Interim } from './catalogue'

const PROGRESS_STEP = 0.02

/** The tasks that read the user's files. */
export function fileTasks(post: (message: Interim) => void): Handlers<FileTaskKind> {
  function load(reference: DatasetReference): ReturnType<typeof readDescribed> {
    let posted = 0
    return readDescribed(reference, (share) => {
      if (share - posted >= PROGRESS_STEP && share < 1) post({ share: (posted = share) })
    })
  }
  return {
    async expand(reference) {
      const notes: Finding[] = []
      return { files: await expandReference(reference, (note) => notes.push(note)), notes }
    },
    peek: peekSource,
    async preview(reference) {
      const peek = await peekSource(reference)
      try {
        const { dataset, summary, mapping } = await load(reference)
        return { lines: peek.lines, error: null, summary, detail: detailDataset(dataset, mapping) }
      } catch (error) {
        return { ...peek, error: wordProblem(toProblem(error), WINDOW) }
      }
    },
    async import(reference) {
      const { dataset, ...description } = await load(reference)
      const record = recordOf(dataset)
      let position = 0
      for (const bytes of snapshotChunks(dataset)) {
        post({ chunk: { snapshot: record.id, position: position++, bytes } })
      }
      return { ...description, record }
    },
  }
}
