import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { app, protocol, session } from 'electron'
import { CONTENT_SECURITY_POLICY, PAGE_ROOT, PAGE_SCHEME, pageFile } from './page-files'

async function servePage({ url }: Request): Promise<Response> {
  const file = pageFile(url, join(__dirname, '..', 'renderer'))
  const body = file && (await readFile(file.path).catch(() => undefined))
  if (!file || body === undefined) return new Response(null, { status: 404 })
  const headers = { 'Content-Type': file.type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY }
  return new Response(body, { headers })
}

/** Must be called before the app is ready. */
export function prepareConfinement(): void {
  // Chromium's own look-ups, such as the search for a proxy, are not requests of the page.
  app.commandLine.appendSwitch('no-proxy-server')
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  // The spelling checker would download its dictionaries as soon as a session exists.
  app.on('session-created', (created) => created.setSpellCheckerLanguages([]))
  const privileges = { standard: true, secure: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: PAGE_SCHEME, privileges }])
}

/** Serves the page, and leaves it no network, no permissions and nowhere else to go. */
export function confinePage(): void {
  const { defaultSession } = session
  protocol.handle(PAGE_SCHEME, servePage)
  defaultSession.setPermissionRequestHandler((_, __, decide) => decide(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.setDevicePermissionHandler(() => false)
  defaultSession.on('will-download', (event) => event.preventDefault())
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) => {
    decide({ cancel: !url.startsWith(PAGE_ROOT) && !url.startsWith('devtools:') })
  })
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    // WebRTC heeds neither the content policy nor the filter of requests.
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}
