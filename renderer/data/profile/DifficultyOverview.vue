<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { DatasetEntry } from '#core/api/library-types'
import { toOutcome } from '#core/base/errors'
import { difficultyFigure, type Profiled } from '#core/report/figures/difficulty'
import { call } from '../../bridge'
import FigureChart from '../../charts/FigureChart.vue'
import FigureMenu from '../../results/export/FigureMenu.vue'

const props = defineProps<{ entries: DatasetEntry[] }>()

const profiled = shallowRef<Profiled[] | null>(null)
const failures = ref<string[]>([])
const done = ref(0)

// One at a time, which leaves the other workers free. The engine remembers each profile.
watch(
  () => props.entries,
  async (entries, _, onCleanup) => {
    let isStale = false
    onCleanup(() => (isStale = true))
    const found: Profiled[] = []
    const failed: string[] = []
    for (const [at, { id, name, summary }] of entries.entries()) {
      done.value = at
      const outcome = await toOutcome(() => call('datasets.profile', { id }))
      if (isStale) return
      if (outcome.ok) found.push({ name, summary, profile: outcome.value })
      else failed.push(`${name} is left out: ${outcome.problem.message}`)
    }
    done.value = entries.length
    profiled.value = found
    failures.value = failed
  },
  { immediate: true },
)

const isWorking = computed(() => done.value < props.entries.length)
const figure = computed(() => profiled.value && difficultyFigure(profiled.value))
</script>

<template>
  <section class="panel overview" aria-label="Imbalance and difficulty" :aria-busy="isWorking">
    <div class="panel-title">
      <h2>Imbalance and difficulty</h2>
      <span v-if="isWorking" class="muted clipped">
        Working out profile {{ done + 1 }} of {{ entries.length }}…
      </span>
      <span v-else class="muted clipped"
        >Higher means more overlap. Point at a dot to see its name.</span
      >
      <FigureMenu :figure="isWorking ? null : figure" />
    </div>
    <div v-if="figure" class="plot" role="group" aria-label="Plot" tabindex="0">
      <FigureChart :figure="figure" />
      <p class="field-note">{{ [figure.caption, ...figure.notes].join(' ') }}</p>
      <p v-for="failure in failures" :key="failure" class="problem">{{ failure }}</p>
    </div>
  </section>
</template>

<style scoped>
.overview {
  display: flex;
  flex-direction: column;
  gap: 4px;
  min-height: 0;
  padding-block: 12px 8px;
}
h2 {
  flex: none;
}
.plot {
  --plot-height: max(100cqh - 24px, 240px);
  flex: 1;
  container-type: size;
  overflow: hidden auto;
  overflow-wrap: anywhere;
}
</style>
