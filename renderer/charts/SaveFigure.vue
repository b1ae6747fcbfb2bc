<!-- A button that shows a figure as it will print, and saves it. Disabled while there is none. -->
<script setup lang="ts">
import { NButton } from 'naive-ui'
import { shallowRef } from 'vue'
import type { Figure, FigureWidth } from '#core/report/figures/figure'
import SaveFigureDialog from '../results/export/SaveFigureDialog.vue'

defineProps<{ figure: Figure | null }>()
/** Held, so that what is saved is what was seen, even while results still arrive. */
const opened = shallowRef<Figure | null>(null)
const width = shallowRef<FigureWidth>('one-column')
</script>

<template>
  <div>
    <NButton size="small" :disabled="!figure" @click="opened = figure">Save figure…</NButton>
    <SaveFigureDialog v-if="opened" v-model:width="width" :figure="opened" @close="opened = null" />
  </div>
</template>
