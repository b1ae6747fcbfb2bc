import fs from 'node:fs'

const HELD = ['EPERM', 'EACCES', 'EBUSY']
/** In milliseconds: 12.7 s in all. */
const PAUSES = [100, 200, 400, 800, 1600, 3200, 6400]

/**
 * Windows cannot rename a folder while a virus scanner reads the new programs in it.
 * @param {string} from
 * @param {string} to
 * @param {number[]} [pauses] before each further attempt
 */
export function renamePatiently(from, to, pauses = PAUSES) {
  for (const pause of pauses) {
    try {
      return fs.renameSync(from, to)
    } catch (error) {
      const { code = '' } = /** @type {NodeJS.ErrnoException} */ (error)
      // Windows gives the same codes when the name is taken, which waiting does not cure.
      if (!HELD.includes(code) || fs.existsSync(to)) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  }
  fs.renameSync(from, to)
}
