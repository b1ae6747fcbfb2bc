// How quick the app feels, on real Electron. It needs no peer and no data of anyone else's.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { runAttached } from '../../scripts/lib/processes.mjs'
import { root } from '../../scripts/lib/project.mjs'
import { hasDisplay } from '../../scripts/lib/runtime.mjs'
import { onVirtualDisplay } from '../../scripts/lib/system-packages.mjs'
import {
  cancelTime,
  launch,
  longestStall,
  openData,
  openingTime,
  returnToData,
  sliderTimes,
} from './app/session.mjs'
import { LARGE_JOBS, LONG_JOBS, MANY_JOBS, writeLargeData, writeSmallData } from './app/study.mjs'
import { machine, median, scratch } from './harness.mjs'

const STARTS = 3
const CANCELS = 3

async function inApp(folder, measure) {
  const session = await launch(folder)
  try {
    const measured = await measure(session)
    await returnToData(session)
    return measured
  } finally {
    await session.electron.close()
  }
}

/** Runs the preset in an app with a new database, which it leaves in `folder`. */
function stallOfRun(folder, preset, writeData) {
  mkdirSync(folder)
  const data = writeData(folder)
  return inApp(folder, async (app) => longestStall(app, preset, await openData(app, data)))
}

async function measure() {
  const [many, large] = [join(scratch, 'many'), join(scratch, 'large')]
  const manyStall = await stallOfRun(many, MANY_JOBS, writeSmallData)
  const largeStall = await stallOfRun(large, LARGE_JOBS, writeLargeData)
  const cancels = []
  await inApp(large, async (app) => {
    while (cancels.length < CANCELS) cancels.push(await cancelTime(app, LONG_JOBS))
  })
  const starts = []
  for (let start = 0; start < STARTS; start++) {
    starts.push(
      await inApp(many, async (app) => ({
        launch: app.launchTime,
        opening: await openingTime(app),
        moves: await sliderTimes(app),
      })),
    )
  }
  const typical = (name) => median(starts.map((start) => start[name]))
  const moves = starts.flatMap((start) => start.moves).sort((a, b) => a - b)
  const mostMoves = moves[Math.ceil(0.9 * moves.length) - 1]
  return [
    [`Launch until usable (median of ${STARTS})`, typical('launch'), 2000],
    [`Open 100 data sets × 20 methods × 10 folds (median of ${STARTS})`, typical('opening'), 1000],
    [`Redraw it for a new α (90th percentile of ${moves.length})`, mostMoves, 50],
    ['Longest stall of the main process, in its run of 20,000 jobs', manyStall, 100],
    ['Longest stall, in a run on 1,000,000 rows', largeStall, 100],
    [`Cancel jobs on 1,000,000 rows (slowest of ${CANCELS})`, Math.max(...cancels), 1000],
  ]
}

if (hasDisplay()) {
  const rows = await measure()
  console.log(`${machine}\n\n| The app | Measured | Limit | Holds |\n| --- | --- | --- | --- |`)
  for (const [name, time, limit] of rows) {
    console.log(
      `| ${name} | ${time.toFixed(0)} ms | ${limit} ms | ${time < limit ? 'yes' : 'NO'} |`,
    )
  }
  process.exitCode = rows.every(([, time, limit]) => time < limit) ? 0 : 1
} else {
  process.exitCode = await runAttached(onVirtualDisplay(process.argv.slice(1)), root)
}
