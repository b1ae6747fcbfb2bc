import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { DatasetEntry, PresetEntry } from '#core/api/library-types'
import { hashValue } from '#core/base/hash'
import { quoted } from '#core/base/text'
import { call } from '../bridge'
import { useDatasets } from '../data/datasets'
import { announce, attempt, showError, useNotices } from '../stores/problems'
import { confirmLoss } from '../stores/questions'
import { useDraft } from './draft'
import { formError } from './form-error'

export interface NameRequest {
  title: string
  action: string
  suggestion: string
  /** Throws if the name will not do, so that the dialog can ask again. */
  use(name: string): Promise<void>
}

/** The list of presets, and what can be done with the one in the forms. */
export const usePresets = defineStore('presets', () => {
  const draft = useDraft()
  const entries = shallowRef<PresetEntry[]>([])
  const nameRequest = shallowRef<NameRequest | null>(null)
  const builtInMethods = computed(() =>
    entries.value.flatMap(({ builtIn, preset }) => (builtIn ? preset.methods : [])),
  )

  async function refresh(): Promise<void> {
    entries.value = await call('presets.list')
  }

  async function unfollow(name: string): Promise<void> {
    await call('presets.unfollow', { name })
    await refresh()
    if (draft.source?.preset.name === name) await draft.openOwn()
  }

  // Saved presets follow Data. One may be named after its classes, so a change of those is told.
  const datasets = useDatasets()
  watch(
    () => datasets.entries,
    async (now, before) => {
      const classesOf = ({ id, summary }: DatasetEntry): string =>
        JSON.stringify([id, summary.className, summary.classes.map(({ label }) => label)])
      const changed = now.find((entry) =>
        before.some((old) => old.id === entry.id && classesOf(old) !== classesOf(entry)),
      )
      const earlier = new Map(entries.value.map(({ preset }) => [preset.name, preset.datasets]))
      await attempt(refresh)
      if (!changed) return
      for (const { name, datasets: own } of entries.value.map(({ preset }) => preset)) {
        if (hashValue(earlier.get(name) ?? own) === hashValue(own)) continue
        useNotices().show({
          kind: 'offer',
          text: `The preset ${quoted(name)} now uses the new classes of ${quoted(changed.name)} too.`,
          action: { label: 'Keep the preset as it was', take: () => attempt(() => unfollow(name)) },
        })
      }
    },
  )

  /** Lists the presets, and shows the first. */
  async function load(): Promise<void> {
    await refresh()
    await draft.load(entries.value.at(0) ?? null)
  }

  /** Fills the forms with what `next` gives, unless that would lose edits that the user wants. */
  async function switchTo(next: () => Promise<PresetEntry | null | undefined>): Promise<void> {
    const text = `Your changes to ${quoted(draft.preset.name)} are not saved.`
    const question = { title: 'Discard your changes?', text, action: 'Discard' }
    if (draft.isEdited && !(await confirmLoss(question))) return
    await attempt(async () => {
      const entry = await next()
      if (entry === undefined) return
      await refresh()
      await draft.load(entry)
    })
  }

  /** Whether the forms can be stored as they are. If not, they show the field that is wrong. */
  function checkForms(): boolean {
    const error = formError(draft.preset)
    if (error) {
      showError(`Correct the preset first. ${error}`)
      draft.refusals++
    }
    return !error && !draft.isOpening
  }

  async function store(name: string, replaces?: string): Promise<void> {
    const plan = draft.planNamed(name)
    const entry = await call('presets.save', { ...plan, replaces })
    // With no data set open yet, those that are opened later are still ticked.
    draft.settle(entry, draft.offered.length > 0 ? plan.datasets : null)
    await refresh()
    announce(`Saved the preset ${quoted(entry.preset.name)}.`)
  }

  function saveAs(): void {
    if (!checkForms()) return
    const { name } = draft.preset
    const unnamed = draft.source ? `My ${name}` : name
    const suggestion = draft.isOwn ? `${name} copy` : unnamed
    nameRequest.value = { title: 'Save as a preset', action: 'Save', suggestion, use: store }
  }

  async function save(): Promise<void> {
    const { name } = draft.preset
    if (!draft.isOwn) saveAs()
    else if (checkForms()) await attempt(() => store(name, name))
  }

  function rename(): void {
    const { name } = draft.preset
    const use = async (newName: string): Promise<void> => {
      draft.renamed(await call('presets.rename', { name, newName }))
      await refresh()
    }
    nameRequest.value = { title: 'Rename the preset', action: 'Rename', suggestion: name, use }
  }

  async function remove(): Promise<void> {
    const { name } = draft.preset
    const text = 'The preset cannot be brought back. Its results and data sets are kept.'
    if (!(await confirmLoss({ title: `Delete ${quoted(name)}?`, text, action: 'Delete' }))) return
    await attempt(async () => {
      await call('presets.remove', { name })
      await load()
    })
  }

  async function exportFile(): Promise<void> {
    if (!checkForms()) return
    const saved = await attempt(() => call('presets.export', draft.planNamed(draft.preset.name)))
    if (saved) announce(`Exported the preset to ${saved.path}`)
  }

  return {
    entries,
    builtInMethods,
    nameRequest,
    refresh,
    save,
    saveAs,
    rename,
    remove,
    exportFile,
    choose: (entry: PresetEntry) => switchTo(async () => entry),
    create: () => switchTo(async () => null),
    duplicate: () => switchTo(() => call('presets.duplicate', { name: draft.preset.name })),
    importFile: () => switchTo(async () => (await call('presets.import')) ?? undefined),
  }
})
