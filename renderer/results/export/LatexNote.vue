<!-- Says so where pdflatex cannot set a table's letters. -->
<script setup lang="ts">
import { computed } from 'vue'
import { InputError } from '#core/base/errors'
import { listed } from '#core/base/text'
import { foreignLetters } from '#core/report/paper/latex-fonts'
import { renderTable } from '#core/report/tables/render-table'
import type { Table } from '#core/report/tables/table'

const { tables } = defineProps<{ tables: () => Table[] }>()
const letters = computed(() => {
  try {
    return foreignLetters(renderTable(tables(), 'latex'))
  } catch (error) {
    // Saving will say why there is no table.
    if (error instanceof InputError) return []
    throw error
  }
})
</script>

<template>
  <p v-if="letters.length > 0" class="cautions">
    pdflatex shows some letters ({{ listed(letters, 4) }}) as codes. Use XeLaTeX with a font that
    has them, as Export → Paper sets up. The other formats are not affected.
  </p>
</template>

<style scoped>
p {
  width: 260px;
  margin-top: 6px;
}
</style>
