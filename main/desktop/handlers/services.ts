import type { OpenReport, StorageNotice } from '#core/api/library-types'
import type { ShownModel } from '#core/report/model/preview'
import type { Engine } from '#engine/index'
import type { FileDialogs } from '../dialogs'

/** What the handlers work with. */
export interface Services {
  engine: Engine
  dialogs: FileDialogs
  databasePath: string
  notices: StorageNotice[]
  /** The files of the scoring dialog. */
  chosen: { model?: string; rows?: string }
  openPaths(paths: string[]): Promise<OpenReport>
  openModel(path: string): Promise<ShownModel>
  setUnsaved(unsaved: boolean): void
}
