import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

/** A server on this machine that counts its requests, so that no test has to name another. */
export async function startLoopbackServer() {
  let requests = 0
  const server = createServer((_, response) => response.end(String(++requests)))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    requests: () => requests,
    stop: () => void server.close(),
  }
}
