import type { Handlers } from '../dispatch'
import { appHandlers } from './app'
import { datasetHandlers } from './datasets'
import { experimentHandlers } from './experiments'
import { exportHandlers } from './exports'
import { modelHandlers } from './models'
import { presetHandlers } from './presets'
import { resultHandlers } from './results'
import type { Services } from './services'

export function createHandlers(services: Services): Handlers {
  return {
    ...appHandlers(services),
    ...datasetHandlers(services),
    ...experimentHandlers(services),
    ...exportHandlers(services),
    ...modelHandlers(services),
    ...presetHandlers(services),
    ...resultHandlers(services),
  }
}
