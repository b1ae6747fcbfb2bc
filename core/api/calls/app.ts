import { z } from 'zod'
import { MOST_WORKERS, type Preferences, type StorageNotice } from '../library-types'
import { call, name } from './call'

export const appCalls = {
  'app.info': call().returns<{ version: string; cores: number; databasePath: string }>(),
  /** So that closing the window can ask first. */
  'app.setUnsaved': call({ unsaved: z.boolean() }),
  'app.cancelTask': call({ name }),
  'storage.notices': call().returns<StorageNotice[]>(),
  'preferences.get': call().returns<Preferences>(),
  'preferences.set': call({
    workers: z.int().min(1).max(MOST_WORKERS).nullable(),
    timeLimit: z.int().min(1).nullish(),
    theme: z.enum(['system', 'light', 'dark']),
  }).returns<Preferences>(),
}
