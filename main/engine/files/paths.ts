import { homedir } from 'node:os'
import { join } from 'node:path'

/** The folder in which Electron keeps an app's data on this system. */
function appDataFolder(): string {
  if (process.platform === 'win32') {
    return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming')
  }
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config')
}

export function defaultDatabasePath(): string {
  return process.env.BALLAST_DB || join(appDataFolder(), 'Ballast', 'ballast.db')
}
