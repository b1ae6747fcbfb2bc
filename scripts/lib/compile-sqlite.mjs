// Compiles better-sqlite3 from the source in `out`, for a glibc that is too old for its binaries.
// node-gyp would also need Python, make, the network and a compiler newer than such systems have.
import fs from 'node:fs'
import { join } from 'node:path'
import { GLIBC_FLOOR } from './glibc.mjs'
import { isOnPath, runQuietly } from './processes.mjs'
import { cacheFolder, makeScratchFolder, root, say, SetupError } from './project.mjs'

const source = join(root, 'out', 'sqlite-source')
// As in the package's binding.gyp.
const BINDING_FLAGS = [
  ...['-DNAPI_VERSION=10', '-DNAPI_DISABLE_CPP_EXCEPTIONS'],
  ...['-DNODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS', '-Wl,-Bsymbolic', '-ldl'],
]

/**
 * @param {string[]} defines SQLite's options
 * @param {string} folder
 * @returns {string} the binary, in that folder
 */
function compile(defines, folder) {
  const [object, binary] = [join(folder, 'sqlite3.o'), join(folder, 'sqlite.node')]
  const common = ['-O2', '-fPIC', '-pthread', '-fvisibility=hidden', '-DNDEBUG', '-I', source]
  const options = defines.map((define) => `-D${define}`)
  const library = ['-c', join(source, 'sqlite3.c'), '-o', object]
  runQuietly({ file: 'gcc', args: [...common, ...options, ...library] })
  const binding = ['-std=c++17', '-shared', join(source, 'better_sqlite3.cpp'), object]
  runQuietly({ file: 'g++', args: [...common, ...binding, ...BINDING_FLAGS, '-o', binary] })
  return binary
}

/**
 * @param {string} glibc this system's version
 * @returns {string} the binary, which is compiled the first time
 */
export function ensureCompiledSqlite(glibc) {
  const { version, defines } = JSON.parse(fs.readFileSync(join(source, 'build.json'), 'utf8'))
  const binary = join(cacheFolder, `sqlite-${version}-${process.arch}-glibc-${glibc}.node`)
  if (fs.existsSync(binary)) return binary
  const cause = `Ballast's SQLite is built for glibc ${GLIBC_FLOOR} or later, and this system has ${glibc}.`
  if (!isOnPath('gcc') || !isOnPath('g++')) {
    const install = isOnPath('apt-get') ? 'apt-get install g++' : 'dnf install gcc-c++'
    throw new SetupError(
      `${cause} Ballast can compile it, but finds no compiler. Run this, then try again:\n  sudo ${install}`,
    )
  }
  say(`${cause} Compiling it once, which takes a few minutes…`)
  const scratch = makeScratchFolder('SQLite')
  try {
    // In one step, since a cluster's tasks may all get here.
    fs.renameSync(compile(defines, scratch), binary)
    return binary
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true })
  }
}
