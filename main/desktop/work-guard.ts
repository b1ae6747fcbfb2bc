import { powerSaveBlocker } from 'electron'
import type { Question } from './questions'

const STOP_RUN: Question = {
  message: 'An experiment is still running.',
  detail: 'Its finished jobs are kept, and Ballast will offer to resume it next time.',
  buttons: ['Keep running', 'Quit'],
}
const STOP_TASK: Question = {
  ...STOP_RUN,
  message: 'Ballast is still computing.',
  detail: 'If you quit now, this will have to start again.',
}
const DISCARD_EDITS: Question = {
  message: 'The preset has changes that are not saved.',
  detail: 'They will be lost if Ballast closes now.',
  buttons: ['Cancel', 'Discard'],
}

/** Knows what quitting or sleeping would cut short, and keeps the machine awake meanwhile. */
export class WorkGuard {
  hasUnsavedEdits = false
  private readonly underWay = new Set<number | string>()
  private blocker?: number

  /** `work` is an experiment's number or a background task's name. */
  note(work: number | string, isRunning: boolean): void {
    if (isRunning) this.underWay.add(work)
    else this.underWay.delete(work)
    if (this.underWay.size > 0) this.blocker ??= powerSaveBlocker.start('prevent-app-suspension')
    else if (this.blocker !== undefined) {
      powerSaveBlocker.stop(this.blocker)
      this.blocker = undefined
    }
  }

  questionsBeforeQuitting(): Question[] {
    const hasRun = [...this.underWay].some((work) => typeof work === 'number')
    return [
      ...(this.underWay.size > 0 ? [hasRun ? STOP_RUN : STOP_TASK] : []),
      ...(this.hasUnsavedEdits ? [DISCARD_EDITS] : []),
    ]
  }
}
