<!-- Buttons that save or copy a table. `tableFor` is told the format, and nothing for a copy. -->
<script setup lang="ts">
import { NButton, NButtonGroup } from 'naive-ui'
import { ref } from 'vue'
import type { Table } from '#core/report/tables/table'
import { attempt } from '../../stores/problems'
import { copyTables, FORMATS, saveTables, type Extension } from './save'

const props = defineProps<{ name: string; tableFor: (extension?: Extension) => Table }>()
const outcome = ref('')

const save = (extension: Extension): Promise<unknown> =>
  attempt(async () => {
    const saved = await saveTables([props.tableFor(extension)], props.name, extension)
    outcome.value = saved ? `Saved as ${saved.path}` : ''
  })

const copy = (): Promise<unknown> =>
  attempt(async () => {
    await copyTables([props.tableFor()])
    outcome.value = 'Copied'
  })
</script>

<template>
  <div class="save">
    <span role="status" class="muted clipped" :title="outcome">{{ outcome }}</span>
    <span class="muted">Export</span>
    <NButtonGroup size="small">
      <NButton
        v-for="{ label, extension } in FORMATS"
        :key="extension"
        :aria-label="`Export as ${label}`"
        @click="save(extension)"
      >
        {{ label }}
      </NButton>
      <NButton @click="copy">Copy</NButton>
    </NButtonGroup>
  </div>
</template>

<style scoped>
.save {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: end;
  gap: 8px;
}
.clipped {
  flex: 1;
  width: 0;
  text-align: right;
}
</style>
