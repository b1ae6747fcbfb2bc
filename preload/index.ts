import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron'
import type { Bridge, CallChannel, EventChannel } from '#core/api/bridge'
import type { Answer, CallName } from '#core/api/calls'

const CALL_CHANNEL: CallChannel = 'ballast:call'
const OPEN_DROPPED: CallName = 'datasets.openDropped'

const bridge: Bridge<File> = {
  async call<Name extends CallName>(name: Name, request: unknown): Promise<Answer<Name>> {
    if (name !== OPEN_DROPPED)
      return ipcRenderer.invoke(CALL_CHANNEL, name, request) as Promise<Answer<Name>>
    return { ok: false, problem: { kind: 'internal', message: 'The page may not name a path.' } }
  },
  openDropped(files) {
    // A File that the page made up has no path.
    const paths = files.map((file) => webUtils.getPathForFile(file)).filter((path) => path !== '')
    return ipcRenderer.invoke(CALL_CHANNEL, OPEN_DROPPED, { paths })
  },
  listen(name, handler) {
    const channel: EventChannel = `ballast:${name}`
    const relay = (_: IpcRendererEvent, payload: Parameters<typeof handler>[0]): void => {
      handler(payload)
    }
    ipcRenderer.on(channel, relay)
    return () => void ipcRenderer.off(channel, relay)
  },
}

contextBridge.exposeInMainWorld('ballast', bridge)
