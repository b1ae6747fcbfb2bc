// The entry of a utility process.
import { serveTasks } from '#engine/worker'

// A utility process only warns of these, which would leave its job hanging.
process.on('unhandledRejection', (reason) => {
  throw reason
})

serveTasks({
  post: (message) => process.parentPort.postMessage(message),
  listen: (onMessage) => process.parentPort.on('message', ({ data }) => onMessage(data)),
})
