// The mirror and the proxy are both on loopback, and the proxy leads to the mirror alone.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { connect, type AddressInfo, type Server } from 'node:net'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { strToU8, zipSync } from 'fflate'
import { readManifest } from '../../scripts/lib/project.mjs'
import { installedScript, linuxNode, newHome, NODES, run, runPath, type Env } from './machine'

const UNIX = 3
const electron = strToU8('#!/bin/sh\necho "The downloaded Electron ran."\n')
const archive = zipSync({ electron: [electron, { os: UNIX, attrs: 0o100755 << 16 }] })

async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return (server.address() as AddressInfo).port
}

async function startMirror(home: string) {
  const subject = ['-subj', '/CN=mirror', '-addext', 'subjectAltName=IP:127.0.0.1']
  const request = 'openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem'
  await run([...request.split(' '), ...subject], home)
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(home, name)))
  const { version } = readManifest(runPath('node_modules', 'electron'))
  const name = `electron-v${version}-linux-x64.zip`
  const sums = `${createHash('sha256').update(archive).digest('hex')} *${name}\n`
  const answer: http.RequestListener = ({ url = '' }, response) =>
    response.end(url.endsWith(name) ? archive : sums)
  return listen(https.createServer({ key, cert }, answer))
}

/** A network on which the mirror's address answers only through the proxy. */
async function campus(node: string, proxyStatus = 200) {
  const home = newHome()
  const mirror = await startMirror(home)
  const firewall = await listen(http.createServer().on('connection', (socket) => socket.destroy()))
  const proxy = http.createServer().on('connect', (_, client) => {
    client.on('error', () => undefined).write(`HTTP/1.1 ${proxyStatus} Proxy\r\n\r\n`)
    if (proxyStatus !== 200) return client.end()
    client.pipe(connect(mirror, '127.0.0.1').on('error', () => undefined)).pipe(client)
  })
  const start = (env: Env) =>
    run([node, installedScript('ballast.mjs')], home, {
      // Without micromamba, a failed download is not followed by one from conda-forge.
      PATH: '',
      DISPLAY: 'unused',
      ELECTRON_MIRROR: `https://127.0.0.1:${firewall}/`,
      NODE_EXTRA_CA_CERTS: join(home, 'cert.pem'),
      electron_use_remote_checksums: '1',
      ...env,
    })
  return { start, HTTPS_PROXY: `http://127.0.0.1:${await listen(proxy)}` }
}

for (const spec of NODES) {
  test(`Electron comes through HTTPS_PROXY on ${spec}`, async () => {
    const { start, HTTPS_PROXY } = await campus(linuxNode(spec))
    expect(await start({})).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/fetch failed: .*(disconnected|ECONNRESET)[^]*set HTTPS_PROXY/),
    })
    const { status, stdout, stderr } = await start({ HTTPS_PROXY })
    expect({ status, stdout }, stderr).toEqual({
      status: 0,
      stdout: 'The downloaded Electron ran.\n',
    })
  })
}

test("a proxy's refusal is passed on", async () => {
  const { start, HTTPS_PROXY } = await campus(process.execPath, 407)
  expect(await start({ HTTPS_PROXY })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Proxy.*407/),
  })
})
