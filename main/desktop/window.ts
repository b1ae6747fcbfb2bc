import { join } from 'node:path'
import { app, BrowserWindow, dialog, nativeImage, screen } from 'electron'
import icon from '../../resources/icon.png?inline'
import { boundsWithin } from './bounds'
import { PAGE_URL } from './page-files'
import type { SavedState } from './saved-state'

async function offerReload(window: BrowserWindow, reason: string): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: `The window stopped working (${reason}).`,
    detail: 'Data sets, saved presets and results are safe, and any run is still going.',
    buttons: ['Reload', 'Quit'],
  })
  if (response === 0) window.reload()
  else app.quit()
}

/** The window, still hidden and empty. */
export function createWindow(saved: SavedState): BrowserWindow {
  const { bounds, maximised } = saved.values
  const display = bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay()
  const window = new BrowserWindow({
    ...boundsWithin(display.workArea, bounds),
    minWidth: 1000,
    minHeight: 600,
    show: false,
    title: 'Ballast',
    icon: nativeImage.createFromDataURL(icon),
    webPreferences: {
      preload: join(__dirname, '..', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  })
  window.once('ready-to-show', () => {
    if (maximised) window.maximize()
    window.show()
  })
  window.on('close', () => {
    saved.update({ bounds: window.getNormalBounds(), maximised: window.isMaximized() })
  })
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason !== 'clean-exit') void offerReload(window, reason)
  })
  return window
}

/** False if the window was closed meanwhile. That makes the load fail, but is no fault. */
export async function loadPage(window: BrowserWindow): Promise<boolean> {
  // The failure arrives before the window counts as destroyed, and before the app starts to quit.
  let isClosing = false
  window.on('close', (event) => (isClosing ||= !event.defaultPrevented))
  const isOpen = (): boolean => !isClosing && !window.isDestroyed()
  await window.loadURL(PAGE_URL).catch((error: unknown) => {
    if (isOpen()) throw error
  })
  return isOpen()
}
