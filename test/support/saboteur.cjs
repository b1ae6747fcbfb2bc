// Loaded into a worker ahead of Ballast's own code, where it causes real faults on chosen folds.
// SABOTAGE is JSON: `faults` names a fault for each fold, and `log` is a file that lists attempts.
const { appendFileSync, readFileSync } = process.getBuiltinModule('node:fs')
const { parentPort } = process.getBuiltinModule('node:worker_threads')
const { faults, log } = JSON.parse(process.env.SABOTAGE)

/** (module (func (export "f") (loop (br 0)))) */
const ENDLESS_LOOP = '0061736d0100000001040160000003020100070501016600000a0901070003400c000b0b'

const attempts = (fold) =>
  readFileSync(log, { encoding: 'utf8', flag: 'a+' })
    .split('\n')
    .filter((line) => line.startsWith(`${fold} `)).length

const FAULTS = {
  crash: () => (parentPort ? process.exit(7) : process.kill(process.pid, 'SIGKILL')),
  crashOnce: (fold) => attempts(fold) === 1 && FAULTS.crash(),
  hang: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  spin: () =>
    new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(ENDLESS_LOOP, 'hex'))).exports.f(),
  /** An honest job, which computes for longer than it takes to give up on the one that hangs. */
  slow() {
    const hung = Object.keys(faults).find((fold) => faults[fold] === 'hang')
    while (attempts(hung) < 2);
    for (const end = Date.now() + 500; Date.now() < end;);
  },
  fillHeap() {
    for (const kept = []; ;) kept.push(new Array(100_000).fill(0.5))
  },
}

function strike({ kind, input }) {
  const fault = kind === 'jobs.run' && faults[input.job.fold]
  // Each fault lasts for two attempts.
  if (!fault || attempts(input.job.fold) >= 2) return
  appendFileSync(log, `${input.job.fold} ${process.pid}\n`)
  FAULTS[fault](input.job.fold)
}

parentPort?.on('message', strike)
process.parentPort?.on('message', ({ data }) => strike(data))
