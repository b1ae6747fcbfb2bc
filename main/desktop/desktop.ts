// Joins the engine, the window and the menu.
import { join } from 'node:path'
import { app, nativeTheme, type BrowserWindow } from 'electron'
import type { OpenReport, StorageNotice } from '#core/api/library-types'
import { toOutcome, toProblem, wordProblem } from '#core/base/errors'
import { WINDOW } from '#core/base/voice'
import { shownModel, type ShownModel } from '#core/report/model/preview'
import type { Engine } from '#engine/index'
import { version } from '../../package.json'
import { FileDialogs } from './dialogs'
import type { Services } from './dispatch'
import { answerCalls, send } from './ipc'
import { installMenu } from './menu'
import { askBeforeClosing } from './questions'
import { SavedState } from './saved-state'
import { utilityWorkers } from './utility-workers'
import { createWindow, loadPage } from './window'
import { WorkGuard } from './work-guard'

const isModel = (path: string): boolean => path.toLowerCase().endsWith('.ballast-model')

export class Desktop {
  private readonly saved = new SavedState(join(app.getPath('userData'), 'desktop.json'))
  private readonly chosen: Services['chosen'] = {}
  private readonly guard = new WorkGuard()
  private readonly engine: Engine
  private readonly window: BrowserWindow

  /** Throws if the database cannot be opened. */
  constructor(databasePath: string, EngineClass: typeof Engine, hasFiles: boolean) {
    const left = this.saved.viewOf(databasePath)
    // Files that are opened with the app appear on Data.
    if (left && hasFiles) this.saved.rememberView(databasePath, { ...left, place: 'data' })
    const notices: StorageNotice[] = []
    this.engine = new EngineClass({
      databasePath,
      host: 'app',
      spawnWorker: utilityWorkers(),
      onNotice: (notice) => notices.push(notice),
      onProgress: (progress) => {
        this.guard.note(progress.experiment, progress.state === 'running')
        send(this.window, 'progress', progress)
      },
      onReading: (progress) => send(this.window, 'reading', progress),
      onStored: () => send(this.window, 'stored', null),
      onTask: (progress) => {
        this.guard.note(progress.name, progress.isRunning)
        send(this.window, 'task', progress)
      },
    })
    app.on('will-quit', () => this.engine.close())
    app.setAboutPanelOptions({ applicationName: 'Ballast', applicationVersion: version })
    nativeTheme.themeSource = this.engine.preferences().theme
    this.refreshMenu()
    this.window = createWindow(this.saved)
    askBeforeClosing(this.window, () => this.guard.questionsBeforeQuitting())
    answerCalls(this.window, {
      engine: this.engine,
      dialogs: new FileDialogs(this.window, this.saved, (path) => this.engine.checkOutput(path)),
      databasePath,
      saved: this.saved,
      notices,
      chosen: this.chosen,
      openPaths: (paths) => this.openPaths(paths),
      openModel: (path) => this.openModel(path),
      setUnsaved: (unsaved) => (this.guard.hasUnsavedEdits = unsaved),
    })
  }

  /** The page is listening for events once this is done, unless the window was closed: false. */
  async load(): Promise<boolean> {
    const isOpen = await loadPage(this.window)
    // Not sooner, so that the workers do not compete with the first paint.
    if (isOpen) this.engine.warmUp()
    return isOpen
  }

  /** Opens files that the page did not ask for, and tells it. */
  async show(paths: string[]): Promise<void> {
    if (paths.length === 0) return
    const report = await this.openPaths(paths).catch((error: unknown) => ({
      opened: [],
      pending: [],
      failures: [wordProblem(toProblem(error), WINDOW)],
    }))
    send(this.window, 'opened', report)
  }

  comeForward(): void {
    if (this.window.isMinimized()) this.window.restore()
    this.window.focus()
  }

  private async openPaths(paths: string[]): Promise<OpenReport> {
    const report = await this.engine.opener.openPaths(paths.filter((path) => !isModel(path)))
    this.saved.addRecentFiles([...report.opened, ...report.pending].map(({ path }) => path))
    this.refreshMenu()
    const model = paths.findLast(isModel)
    if (!model) return report
    const opened = await toOutcome(() => this.openModel(model))
    if (opened.ok) send(this.window, 'model', opened.value)
    else report.failures.push(wordProblem(opened.problem, WINDOW))
    return report
  }

  private async openModel(path: string): Promise<ShownModel> {
    const card = await this.engine.run('models.open', path, 'the model')
    this.chosen.model = path
    return shownModel(path, card)
  }

  private refreshMenu(): void {
    installMenu(this.saved.values.recentFiles, {
      command: (command) => send(this.window, 'command', command),
      openRecent: (path) => void this.show([path]),
      clearRecent: () => {
        this.saved.update({ recentFiles: [] })
        this.refreshMenu()
      },
    })
  }
}
