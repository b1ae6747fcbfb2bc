<!-- Finds one of thousands of things, which are drawn a page at a time. -->
<script setup lang="ts">
import { watch } from 'vue'
import PageButtons from '../../components/PageButtons.vue'

const { noun, total, pageSize } = defineProps<{ noun: string; total: number; pageSize: number }>()
const query = defineModel<string>('query', { required: true })
/** From 0. */
const first = defineModel<number>('first', { required: true })

watch([query, () => total], () => (first.value = 0))
</script>

<template>
  <div class="panel-title">
    <div class="field search">
      <input
        v-model="query"
        type="text"
        :aria-label="`Find a ${noun}`"
        :placeholder="`Find a ${noun}`"
        @keydown.enter.prevent
      />
    </div>
    <span v-if="total === 0" class="muted">None found</span>
    <div v-else-if="total > pageSize" class="pages">
      <PageButtons v-model="first" :nouns="`${noun}s`" :total="total" :page-size="pageSize" />
    </div>
  </div>
</template>

<style scoped>
.search {
  flex: 0 1 180px;
}
.pages {
  display: flex;
  flex: none;
  align-items: center;
  gap: 2px;
  font-variant-numeric: tabular-nums;
}
</style>
