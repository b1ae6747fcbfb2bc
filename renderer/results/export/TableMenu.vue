<!-- Copy, Save as and, with the `options` slot, Options. `tables` is told the format of a file. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { Saved } from '#core/api/calls/call'
import type { Table } from '#core/report/tables/table'
import PopoverButton from '../../components/PopoverButton.vue'
import ExportMenu from './ExportMenu.vue'
import SaveAsLabel from './SaveAsLabel.vue'
import LatexNote from './LatexNote.vue'
import { copyTables, FORMATS, saveTables, type Extension } from './save'

const {
  name,
  tables,
  others = [],
} = defineProps<{
  /** Of the file, without its extension. */
  name: string
  tables: (extension?: Extension) => Table[]
  disabled?: boolean
  /** Further files to offer, of what lies behind the table. */
  others?: { label: string; save: () => Promise<Saved> }[]
}>()
const list = useTemplateRef('list')

const formats = FORMATS.map(({ label, extension }) => ({
  label,
  save: () => saveTables(tables(extension), name, extension),
}))
const worded = (saved: Saved): string => (saved ? `Saved as ${saved.path}` : '')
</script>

<template>
  <ExportMenu
    kind="table"
    :disabled="disabled"
    :copy="() => copyTables(tables())"
    @save="list?.open()"
  >
    <template #default="{ report }">
      <PopoverButton ref="list" label="Save the table as" :disabled="disabled">
        <template #button><SaveAsLabel kind="table" /></template>
        <template #default="{ close }">
          <button
            v-for="{ label, save } in [...formats, ...others]"
            :key="label"
            type="button"
            class="plain-button list-button"
            @click="(close(), report(() => save().then(worded)))"
          >
            {{ label }}
          </button>
          <LatexNote :tables="tables" />
        </template>
      </PopoverButton>
    </template>
    <template v-if="$slots.options" #options><slot name="options" /></template>
  </ExportMenu>
</template>

<style scoped>
.list-button {
  min-width: 130px;
  padding-block: 4px;
  white-space: nowrap;
}
</style>
