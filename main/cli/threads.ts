import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { SpawnWorker } from '#engine/pool/channel'

export const spawnThread: SpawnWorker = ({ onMessage, onExit }) => {
  const thread = new Worker(join(__dirname, 'cli-worker.cjs'))
  thread.on('message', onMessage)
  thread.on('error', ({ code, message }: NodeJS.ErrnoException) =>
    onExit(code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'out of memory' : message),
  )
  thread.on('exit', (status) => onExit(`exit status ${status}`))
  return {
    post: (message) => thread.postMessage(message),
    kill: () => void thread.terminate(),
    pid: () => null,
    // Node before 22.19 cannot tell, and neither can a thread that has yet to start.
    async cpuSeconds() {
      const usage = await thread.cpuUsage?.().catch(() => null)
      return usage ? (usage.user + usage.system) / 1e6 : null
    },
  }
}
