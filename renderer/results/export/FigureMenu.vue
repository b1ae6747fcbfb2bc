<!-- Copy, Save as and, with the `options` slot, Options. Disabled while there is no figure. -->
<script lang="ts">
/** A paper's figures mostly share one width, so it is kept from one to the next. */
const width = shallowRef<FigureWidth>('one-column')
</script>

<script setup lang="ts">
import { NButton } from 'naive-ui'
import { shallowRef } from 'vue'
import type { Figure, FigureWidth } from '#core/report/figures/figure'
import { call } from '../../bridge'
import ExportMenu from './ExportMenu.vue'
import SaveAsLabel from './SaveAsLabel.vue'
import SaveFigureDialog from './SaveFigureDialog.vue'

const { figure } = defineProps<{ figure: Figure | null }>()
/** Held, so that what is saved is what was seen, even while results still arrive. */
const opened = shallowRef<Figure | null>(null)

async function copy(): Promise<void> {
  if (figure) await call('figures.copy', { figure, width: width.value })
}
</script>

<template>
  <ExportMenu kind="figure" :disabled="!figure" :copy="copy" @save="opened = figure">
    <NButton size="small" :disabled="!figure" @click="opened = figure">
      <SaveAsLabel kind="figure" />
    </NButton>
    <SaveFigureDialog v-if="opened" v-model:width="width" :figure="opened" @close="opened = null" />
    <template v-if="$slots.options" #options><slot name="options" /></template>
  </ExportMenu>
</template>
