import type { Bridge, PageCallName } from '#core/api/bridge'
import type { Answers, Request } from '#core/api/calls'
import type { EventName, Events } from '#core/api/events'
import type { OpenReport } from '#core/api/library-types'
import { unwrap, wordProblem, type Outcome } from '#core/base/errors'
import { WINDOW } from '#core/base/voice'

declare global {
  interface Window {
    ballast: Bridge<File>
  }
}

type RequestArgument<Name extends PageCallName> =
  Request<Name> extends undefined ? [request?: undefined] : [request: Request<Name>]

/** A deep copy of JSON-like data without Vue's proxies, which cannot cross the bridge. */
export function plain<T>(value: T): T {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T)
}

/** A problem is worded here, once, so that whatever shows its message names controls and not flags. */
function inWindowVoice<T>(outcome: Outcome<T>): T {
  if (outcome.ok) return outcome.value
  const { problem } = outcome
  return unwrap<T>({
    ok: false,
    problem: { kind: problem.kind, message: wordProblem(problem, WINDOW) },
  })
}

/** Asks the main process. A problem is thrown as an error. */
export async function call<Name extends PageCallName>(
  name: Name,
  ...[request]: RequestArgument<Name>
): Promise<Answers[Name]> {
  return inWindowVoice(await window.ballast.call(name, plain(request) as Request<Name>))
}

export async function openDropped(files: File[]): Promise<OpenReport> {
  return inWindowVoice(await window.ballast.openDropped(files))
}

/** Returns a function that stops listening. */
export function listen<Name extends EventName>(
  name: Name,
  handler: (payload: Events[Name]) => void,
): () => void {
  return window.ballast.listen(name, handler)
}
