import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { requireRuntime } from '../../scripts/lib/runtime.mjs'
import { times } from '../support/made-up-data'
import { buildFolder, type App } from './app'

/** 60 rows: 12 `fraud` and 48 `ok`; 20 each of `north`, `south` and `west`. */
export function claimsCsv(amount = 'amount', rare = 'fraud') {
  const rows = Array.from({ length: 60 }, (_, row) => {
    const isRare = row % 5 === 0
    const region = ['north', 'south', 'west'][row % 3]
    return [((row * 37) % 50) + (isRare ? 30 : 0), (row * 11) % 17, region, isRare ? rare : 'ok']
  })
  return [[amount, 'age', 'region', 'outcome'], ...rows].map((row) => row.join(',')).join('\n')
}

/** 100 claims. `paid` is 0 in every row but the 25 of `fraud`, so it gives away the class. */
export function paidClaimsCsv() {
  const rows = Array.from({ length: 100 }, (_, row) => {
    const isFraud = row % 4 === 0
    return [isFraud ? 100 + row : 0, (row * 37) % 50, (row * 11) % 17, isFraud ? 'fraud' : 'ok']
  })
  return [['paid', 'amount', 'age', 'outcome'], ...rows].map((row) => row.join(',')).join('\n')
}

/** A KEEL file of 90 rows, in which every `step`th is positive. */
export function keelFile(step: number) {
  const rows = times(90, (row) => {
    const isRare = row % step === 0
    return `${((row * 37) % 91) / 8 + (isRare ? 6 : 0)}, ${(row * 11) % 17}, ${isRare ? 'positive' : 'negative'}`
  })
  const header = ['x real', 'z real', 'Class {positive, negative}'].map(
    (one) => `@attribute ${one}`,
  )
  return ['@relation made', ...header, '@data', ...rows].join('\n')
}

/** Runs the `ballast` command of the build under test, and returns what it prints. */
export function ballast(...args: string[]) {
  const entry = JSON.stringify(join(buildFolder, 'main', 'cli.cjs'))
  const script = `require(${entry}).main(process.argv.slice(2)).then((s) => (process.exitCode = s))`
  // Node would take a first argument of `inspect` for its own debugger.
  return execFileSync(requireRuntime().executable, ['-e', script, 'ballast', ...args], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    encoding: 'utf8',
    maxBuffer: 256 * 1024 * 1024,
    stdio: 'pipe',
  })
}

/** The figures in a data set's row on the Data screen. */
export function datasetFigures(app: App, name: string) {
  const table = app.page.getByRole('table', { name: 'Data sets' })
  const radio = app.page.getByRole('radio', { name, exact: true })
  return table.getByRole('row').filter({ has: radio }).getByRole('cell')
}

export function field(app: App, label: string) {
  return app.page.getByLabel(label, { exact: true })
}

/** Opens a searchable list by its field or button, and chooses an entry. */
export async function pick(app: App, opener: string, entry: string) {
  await app.button(opener).click()
  await app.page.getByRole('dialog').getByRole('option').getByText(entry, { exact: true }).click()
}

export async function answerDialog(app: App, button: string) {
  await app.page.getByRole('dialog').getByRole('button', { name: button, exact: true }).click()
}

/** Imports a preset through the Experiments screen. */
export async function importPreset(app: App, preset: object | string) {
  const text = typeof preset === 'string' ? preset : JSON.stringify(preset)
  await app.go('Experiments')
  await app.willOpen(app.write('imported.json', text))
  await app.button('Import preset…').click()
}

export function presetTitle(app: App) {
  return app.page.getByRole('region', { name: 'Preset', exact: true }).getByRole('heading')
}

/** Starts keeping the progress events that reach the page. Returns a way to read them. */
export async function recordProgress(app: App) {
  const events = await app.page.evaluateHandle(() => {
    const events: any[] = []
    ;(window as any).ballast.listen('progress', (event: unknown) => events.push(event))
    return events
  })
  return () => events.jsonValue()
}
