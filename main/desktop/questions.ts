// Every box here is asynchronous: a synchronous one would hold up runs and signals while it is open.
import { dialog, type BrowserWindow } from 'electron'

export interface Question {
  message: string
  detail: string
  buttons: [refuse: string, agree: string]
}

export async function agreesTo(window: BrowserWindow, question: Question): Promise<boolean> {
  const options = { ...question, type: 'question', defaultId: 0, cancelId: 0 } as const
  return (await dialog.showMessageBox(window, options)).response === 1
}

async function agreesToAll(window: BrowserWindow, questions: Question[]): Promise<boolean> {
  for (const question of questions) if (!(await agreesTo(window, question))) return false
  return true
}

/** The window closes only once the user has agreed to whatever there is to ask just then. */
export function askBeforeClosing(window: BrowserWindow, toAsk: () => Question[]): void {
  let isAsking = false
  window.on('close', (event) => {
    if (isAsking) return event.preventDefault()
    const questions = toAsk()
    if (questions.length === 0) return
    event.preventDefault()
    isAsking = true
    void agreesToAll(window, questions).then((agrees) => {
      if (agrees) window.destroy()
      isAsking = false
    })
  })
}
