// One start of the built app, and the measurements that can be taken in it.
/* global window, document, requestAnimationFrame, MutationObserver */
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { _electron } from '@playwright/test'
import { root } from '../../../scripts/lib/project.mjs'
import { requireRuntime, windowSwitches } from '../../../scripts/lib/runtime.mjs'

const SLIDER_MOVES = 20
const TRAINING_MILLISECONDS = 4000
const PATIENCE = { timeout: 900_000 }

/** Usable means that the list of data sets is painted, and that its button for files is there. */
export async function launch(folder) {
  const env = { ...process.env }
  delete env.ELECTRON_RUN_AS_NODE
  const args = [
    ...windowSwitches(),
    `--user-data-dir=${join(folder, 'user-data')}`,
    join(root, 'out', 'main', 'desktop.cjs'),
    ...['--db', join(folder, 'ballast.db')],
  ]
  const start = performance.now()
  const electron = await _electron.launch({
    executablePath: requireRuntime().executable,
    args,
    env,
  })
  const page = await electron.firstWindow()
  await page.waitForFunction(() => {
    const main = document.querySelector('main[aria-busy="false"]')
    return main?.textContent.includes('Open files…')
  })
  await page.evaluate(() => {
    // A message that is posted from a frame's callback arrives once that frame is painted.
    window.painted = () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel()
          port1.onmessage = () => resolve(performance.now())
          port2.postMessage(null)
        }),
      )
    return window.painted()
  })
  return { electron, page, launchTime: performance.now() - start }
}

export async function call({ page }, name, request) {
  const answer = await page.evaluate((given) => window.ballast.call(...given), [name, request])
  if (!answer.ok) throw new Error(answer.problem.message)
  return answer.value
}

const place = (page, name) =>
  page.getByRole('navigation', { name: 'Places' }).getByRole('button', { name, exact: true })
const tab = (page, name) => page.getByRole('tab', { name, exact: true })

/** The app reopens where it was left, and every launch is to be timed on the same screen. */
export async function returnToData(session) {
  await tab(session.page, 'Overview').click(PATIENCE)
  await place(session.page, 'Data').click()
  // It is answered after the call that stores the view.
  await call(session, 'app.lastView')
}

/** Returns the ids of the data sets in a file or folder. */
export async function openData(session, path) {
  await session.electron.evaluate(({ dialog }, filePath) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
  }, path)
  const { opened, failures } = await call(session, 'datasets.pick', { kind: 'files' })
  if (opened.length === 0) throw new Error(`Nothing was opened. ${failures.join(' ')}`)
  return opened.map(({ id }) => id)
}

/** Returns the experiment's id. The Results screen must be open. */
async function startAndShow(session, preset, datasets) {
  const { id } = await call(session, 'experiments.start', { preset, datasets })
  const history = session.page.getByRole('list', { name: 'History of experiments' })
  const entry = history.getByRole('listitem').filter({ hasText: preset.name })
  await entry.getByRole('button').first().click(PATIENCE)
  return id
}

/** The main process's longest stall, from before planning until the table has filled in. */
export async function longestStall(session, preset, datasets) {
  const { electron, page } = session
  await place(page, 'Results').click()
  await electron.evaluate(async () => {
    const { monitorEventLoopDelay } = process.getBuiltinModule('node:perf_hooks')
    globalThis.delays = monitorEventLoopDelay({ resolution: 1 })
    globalThis.delays.enable()
  })
  // The monitor sees nothing before its first tick.
  await setTimeout(50)
  const id = await startAndShow(session, preset, datasets)
  await tab(page, 'Table').click(PATIENCE)
  await page.waitForFunction(
    (name) => {
      const text = (selector) => document.querySelector(selector)?.textContent ?? ''
      return (
        text('[aria-label="History of experiments"] li').includes('Done') &&
        text('.sheet .caption').includes(name) &&
        !text('.sheet table').includes('pending')
      )
    },
    preset.name,
    { ...PATIENCE, polling: 250 },
  )
  // It is answered once the cells out of sight are derived too.
  await page.evaluate((id) => window.ballast.call('experiments.results', { id }).then(() => {}), id)
  return electron.evaluate(() => {
    globalThis.delays.disable()
    return globalThis.delays.max / 1e6
  })
}

function exists(pid) {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

/** From the click on Cancel until the page says so and the workers that were busy are gone. */
export async function cancelTime(session, preset) {
  const { page } = session
  await place(page, 'Results').click()
  const datasets = (await call(session, 'datasets.list')).map(({ id }) => id)
  await startAndShow(session, preset, datasets)
  await setTimeout(TRAINING_MILLISECONDS)
  const [{ workers }] = await call(session, 'experiments.progress')
  const busy = workers.filter(({ job, pid }) => job && pid).map(({ pid }) => pid)
  if (busy.length === 0) throw new Error('No job was under way.')
  const cancel = await page.getByRole('button', { name: 'Cancel', exact: true }).elementHandle()
  const start = performance.now()
  await cancel.evaluate((button) => button.click())
  await page.waitForFunction(() => document.body.textContent.includes('stopped after 0 of'))
  while (busy.some(exists)) await setTimeout(2)
  return performance.now() - start
}

/** From the click on Results to the painted overview of the newest experiment. */
export function openingTime({ page }) {
  return place(page, 'Results').evaluate(async (button) => {
    const shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector('.heat-map td')) return
        observer.disconnect()
        resolve()
      })
      observer.observe(document.body, { childList: true, subtree: true })
    })
    const start = performance.now()
    button.click()
    await shown
    return (await window.painted()) - start
  })
}

/** From each of several inputs to the painted frame, in which the values must have changed. */
export async function sliderTimes({ page }) {
  await tab(page, 'Table').click()
  await page.locator('.sheet td .sd').first().waitFor()
  return page.getByRole('slider', { name: 'IBA α' }).evaluate(async (slider, moves) => {
    const values = () => document.querySelector('.sheet tbody').textContent
    const times = []
    for (let move = 1; move <= moves; move++) {
      await new Promise((resolve) => window.setTimeout(resolve, 50))
      const before = values()
      const start = performance.now()
      slider.value = String((move % 2 ? -move : move) / moves)
      slider.dispatchEvent(new Event('input', { bubbles: true }))
      times.push((await window.painted()) - start)
      if (values() === before) throw new Error(`The table did not change at α = ${slider.value}.`)
    }
    return times
  }, SLIDER_MOVES)
}
