// Starts the built app on real Electron, with a database and settings of its own.
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { _electron, test as base, expect } from '@playwright/test'
import type { ElectronApplication, Page } from '@playwright/test'
import { RESULT_GROUPS, type ResultTab } from '../../renderer/stores/navigation'
import { requireRuntime, windowSwitches } from '../../scripts/lib/runtime.mjs'
import { ensureDisplay } from './display'

export const buildFolder = resolve(process.env.BALLAST_BUILD ?? 'out')

export class App {
  electron!: ElectronApplication
  page!: Page
  /** A scratch folder that is removed after the test. */
  readonly folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'ballast-e2e-')))
  readonly databasePath = join(this.folder, 'ballast.db')
  /** Console errors, CSP violations and uncaught errors. Any left here fail the test. */
  readonly errors: string[] = []
  private entry = join(buildFolder, 'main', 'desktop.cjs')

  /** From the next start on, this script runs in the main process ahead of the app's own code. */
  runFirst(script: string) {
    this.entry = this.write('entry.cjs', `${script}\nrequire(${JSON.stringify(this.entry)})`)
  }

  /** How to start the app. */
  command(args: string[], userData = 'user-data') {
    const env = { ...process.env } as Record<string, string>
    delete env.ELECTRON_RUN_AS_NODE
    env.BALLAST_PLUGINS = join(this.folder, 'plugins')
    const switches = [...windowSwitches(), `--user-data-dir=${join(this.folder, userData)}`]
    return {
      executablePath: requireRuntime().executable,
      args: [...switches, this.entry, ...args],
      env,
    }
  }

  async start(args: string[] = []) {
    const command = this.command(['--db', this.databasePath, ...args])
    // Without a null scheme, Playwright forces the light one on the page.
    this.electron = await _electron.launch({ ...command, colorScheme: null })
    const context = this.electron.context()
    context.on('weberror', (error) => this.errors.push(String(error.error())))
    context.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text())
    })
    this.page = await this.electron.firstWindow()
    await expect(this.page.getByRole('navigation', { name: 'Places' })).toBeVisible()
    await this.page.waitForLoadState('load')
  }

  /** Quits, and agrees to lose unsaved edits and to stop a run. */
  async quit() {
    await this.willAnswer('Discard', 'Quit')
    await this.electron.close()
  }

  async restart(args: string[] = []) {
    await this.quit()
    await this.start(args)
  }

  /** Writes a file into the scratch folder and returns its path. */
  write(name: string, text: string | Uint8Array) {
    const path = join(this.folder, name)
    writeFileSync(path, text)
    return path
  }

  /** From now on the Open dialog answers with these paths; with none, it is cancelled. */
  async willOpen(...paths: string[]) {
    await this.electron.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths })
    }, paths)
  }

  /** From now on the Save dialog answers with this name in the scratch folder. Returns the path. */
  async willSave(name: string) {
    const path = join(this.folder, name)
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, path)
    return path
  }

  /** From now on a native question is answered with whichever of these buttons it has. */
  async willAnswer(...buttons: string[]) {
    await this.electron.evaluate(({ dialog }, labels) => {
      dialog.showMessageBox = async (...args: any[]) => ({
        response: args.at(-1).buttons.findIndex((label: string) => labels.includes(label)),
        checkboxChecked: false,
      })
    }, buttons)
  }

  /** Clicks an item of the native menu by its id: a Command, for most. */
  async menu(id: string) {
    await this.electron.evaluate(({ Menu }, id) => {
      Menu.getApplicationMenu()!.getMenuItemById(id)!.click()
    }, id)
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true })
  }

  async go(place: 'Data' | 'Experiments' | 'Results') {
    const places = this.page.getByRole('navigation', { name: 'Places' })
    await places.getByRole('button', { name: place, exact: true }).click()
    await expect(this.page.getByRole('heading', { level: 1, name: place })).toBeVisible()
  }

  /** Opens a tab of Results, by way of its group. */
  async tab(name: ResultTab) {
    const [group, tabs] = Object.entries(RESULT_GROUPS).find(([, own]) =>
      own.some((tab) => tab === name),
    )!
    await this.page.getByRole('tab', { name: group, exact: true }).click()
    if (tabs.length > 1) await this.page.getByRole('tab', { name, exact: true }).click()
  }

  /** Sets fields of the selection bar, by their labels. */
  async select(choices: Record<string, string>) {
    const bar = this.page.getByRole('group', { name: 'Selection', exact: true })
    for (const [name, label] of Object.entries(choices)) {
      await bar.getByLabel(name, { exact: true }).selectOption({ label })
    }
  }

  async untick(list: 'Data sets' | 'Methods', name: string) {
    await this.page.getByRole('button', { name: `${list}:` }).click()
    await this.page.getByRole('checkbox', { name, exact: true }).uncheck()
    await this.page.keyboard.press('Escape')
  }

  /** Saves the first table through its menu, and returns the file's bytes. */
  async saveTable(format: string, file: string) {
    const path = await this.willSave(file)
    await this.button('Save the table as').first().click()
    await this.button(format).click()
    await expect(this.page.getByText(`Saved as ${path}`)).toBeVisible()
    return readFileSync(path)
  }

  /** Copies the table at this position through its menu, and returns what is then on the clipboard. */
  async copyTable(at = 0): Promise<{ html: string; text: string }> {
    await this.electron.evaluate(({ clipboard }) => clipboard.clear())
    await this.button('Copy the table').nth(at).click()
    const readText = () => this.electron.evaluate(({ clipboard }) => clipboard.readText())
    await expect.poll(readText).not.toBe('')
    const html = await this.electron.evaluate(async ({ clipboard }: any) =>
      clipboard.readHTML
        ? clipboard.readHTML()
        : await (await (await clipboard.read())[0].getType('text/html')).text(),
    )
    return { html, text: await readText() }
  }

  /** Opens files through the Data screen, and waits until they have been read. */
  async openFiles(...paths: string[]) {
    await this.go('Data')
    await this.willOpen(...paths)
    await this.button('Open files…').first().click()
    await expect(this.page.getByRole('main')).toHaveAttribute('aria-busy', 'false')
  }

  async choosePreset(name: string) {
    await this.go('Experiments')
    const presets = this.page.getByRole('navigation', { name: 'Presets' })
    await presets.getByRole('button', { name, exact: true }).click()
  }

  /** Presses Run, and waits for the Results screen but not for the end of the run. */
  async run() {
    await this.button('Run').click()
    await expect(this.page.getByRole('heading', { level: 1, name: 'Results' })).toBeVisible()
  }

  /** Calls the main process as the page does, and returns the answer's value. */
  async call(name: string, request?: unknown): Promise<any> {
    const answer = await this.page.evaluate(
      ([name, request]) => (window as any).ballast.call(name, request),
      [name, request],
    )
    if (!answer.ok) throw new Error(answer.problem.message)
    return answer.value
  }

  async waitForRuns() {
    const statuses = async () => (await this.call('experiments.list')).map((e: any) => e.status)
    await expect.poll(statuses, { timeout: 150_000, intervals: [100] }).not.toContain('running')
    // The window reads the results a moment later.
    await expect(this.page.locator('.experiment[aria-busy="true"]')).toHaveCount(0)
  }
}

export const test = base.extend<{ unstarted: App; app: App }>({
  // Playwright reads a fixture's needs from this pattern, so it has to be there.
  // eslint-disable-next-line no-empty-pattern
  unstarted: async ({}, use) => {
    await ensureDisplay()
    const app = new App()
    await use(app)
    rmSync(app.folder, { recursive: true, force: true, maxRetries: 10 })
    expect(app.errors).toEqual([])
  },
  app: async ({ unstarted: app }, use) => {
    await app.start()
    await use(app)
    await app.quit()
  },
})

export { expect }
