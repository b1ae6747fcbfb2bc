import { z } from 'zod'
import { CALLS, type Answers, type CallName, type Request } from '#core/api/calls'
import type { OpenReport, StorageNotice } from '#core/api/library-types'
import { toOutcome, type Outcome } from '#core/base/errors'
import { quoted } from '#core/base/text'
import type { ShownModel } from '#core/report/model/preview'
import type { Engine } from '#engine/index'
import type { FileDialogs } from './dialogs'
import type { SavedState } from './saved-state'

/** What the handlers work with. */
export interface Services {
  engine: Engine
  dialogs: FileDialogs
  databasePath: string
  saved: SavedState
  notices: StorageNotice[]
  /** The files of the scoring dialog. */
  chosen: { model?: string; rows?: string }
  openPaths(paths: string[]): Promise<OpenReport>
  openModel(path: string): Promise<ShownModel>
  setUnsaved(unsaved: boolean): void
}

/** What each of some calls does. Its request has been validated by now. */
export type Handlers<Calls = typeof CALLS> = {
  [Name in keyof Calls & CallName]: (
    request: Request<Name>,
  ) => Answers[Name] | Promise<Answers[Name]>
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(CALLS, name)
}

function handle<Name extends CallName>(handlers: Handlers, name: Name, request: unknown): unknown {
  const parsed = CALLS[name].schema.safeParse(request)
  if (!parsed.success) {
    throw new Error(`The request to ${name} is not valid: ${z.prettifyError(parsed.error)}`)
  }
  return handlers[name](parsed.data as Request<Name>)
}

/** Answers a call from the page, trusting neither its name nor its request. Never throws. */
export function dispatch(
  handlers: Handlers,
  name: unknown,
  request: unknown,
): Promise<Outcome<unknown>> {
  return toOutcome(() => {
    if (!isCallName(name)) throw new Error(`There is no call named ${quoted(String(name))}.`)
    return handle(handlers, name, request)
  })
}
