import { z } from 'zod'
import { MOST_WORKERS, type Preferences } from '../library-types'
import { name, nothing } from './fields'

export const appCalls = {
  'app.info': nothing,
  /** So that closing the window can ask first. */
  'app.setUnsaved': z.strictObject({ unsaved: z.boolean() }),
  'app.cancelTask': z.strictObject({ name }),
  'preferences.get': nothing,
  'preferences.set': z.strictObject({
    workers: z.int().min(1).max(MOST_WORKERS).nullable(),
    timeLimit: z.int().min(1).nullish(),
    theme: z.enum(['system', 'light', 'dark']),
  }),
}

export interface AppAnswers {
  'app.info': { version: string; cores: number; databasePath: string }
  'app.setUnsaved': undefined
  'app.cancelTask': undefined
  'preferences.get': Preferences
  'preferences.set': Preferences
}
