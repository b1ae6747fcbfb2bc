import { parentPort } from 'node:worker_threads'
import { serveTasks } from '#engine/worker'

serveTasks({
  post: (message) => parentPort?.postMessage(message),
  listen: (onMessage) => parentPort?.on('message', onMessage),
})
