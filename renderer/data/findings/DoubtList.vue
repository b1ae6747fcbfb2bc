<!-- Asks a data set's open questions, with a button for each answer. -->
<script setup lang="ts">
import Help from '@vicons/tabler/es/Help'
import { NButton } from 'naive-ui'
import { computed, useId, useTemplateRef } from 'vue'
import type { Answer } from '#core/base/findings/answers'
import { WINDOW } from '#core/base/voice'
import { hasGuesses } from '#core/data/answers'
import type { Outcomes } from '#core/data/roles/roles'
import { answerLabel } from '#core/report/wording/answers'
import { wordFinding } from '#core/report/wording/findings'

const { outcomes, name = undefined } = defineProps<{
  outcomes: Outcomes
  /** The data set's, where the surroundings do not tell it. */
  name?: string
  /** While an answer is being applied, the questions may be out of date. */
  isBusy: boolean
}>()
const emit = defineEmits<{ answer: [answer: Answer]; guess: [isOn: boolean] }>()

const id = useId()
const area = useTemplateRef('area')
const isGuessing = computed(() => hasGuesses(outcomes))
const isShown = computed(() => isGuessing.value || outcomes.doubts.length > 0)

/** The button is about to go, and would take the focus with it. */
function act(action: () => void): void {
  area.value?.focus({ preventScroll: true })
  action()
}
</script>

<template>
  <div ref="area" :class="['area', { 'visually-hidden': !isShown }]" tabindex="-1">
    <fieldset
      v-if="isShown"
      class="doubts"
      :aria-label="name === undefined ? 'Questions' : `Questions about ${name}`"
      :disabled="isBusy"
    >
      <div
        v-for="(doubt, index) in outcomes.doubts"
        :key="index"
        class="doubt"
        role="group"
        :aria-labelledby="`${id}-${index}`"
      >
        <Help class="icon" aria-hidden="true" />
        <p :id="`${id}-${index}`">
          <strong v-if="name !== undefined">{{ name }}: </strong>
          {{ wordFinding(doubt, WINDOW) }}
        </p>
        <div class="answers">
          <NButton
            v-for="(answer, rank) in doubt.answers"
            :key="rank"
            size="tiny"
            :type="rank === 0 ? 'primary' : 'default'"
            :class="{ other: rank > 0 }"
            @click="act(() => emit('answer', answer))"
          >
            {{ answerLabel(answer) }}{{ rank === 0 ? ' (best guess)' : '' }}
          </NButton>
          <NButton
            v-if="index === outcomes.doubts.length - 1"
            size="tiny"
            quaternary
            class="push-right"
            title="Goes on without your answers, and marks every result with a caution"
            @click="act(() => emit('guess', true))"
          >
            Use the best guesses
          </NButton>
        </div>
      </div>
      <div v-if="isGuessing" class="guessing">
        <Help class="icon" aria-hidden="true" />
        <p>
          <strong v-if="name !== undefined">{{ name }}: </strong>
          The best guesses are used.
        </p>
        <NButton size="tiny" class="other" @click="act(() => emit('guess', false))">
          Ask me instead
        </NButton>
      </div>
    </fieldset>
  </div>
</template>

<style scoped>
.area {
  outline: none;
}
.doubts {
  display: grid;
  gap: 8px;
  padding: 8px 10px;
  border-radius: var(--radius);
  background: var(--accent-soft);
  font-size: 12px;
  overflow-wrap: anywhere;
}
.doubt,
.guessing {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 4px 8px;
}
.guessing {
  grid-auto-flow: column;
  align-items: center;
}
.icon {
  color: var(--accent);
}
.answers {
  display: flex;
  flex-wrap: wrap;
  grid-column: 2;
  gap: 6px;
}
/* An answer may name many columns. */
.n-button {
  max-width: 100%;
  height: auto;
  min-height: 24px;
  padding: 4px 8px;
  line-height: 1.3;
  text-align: left;
  white-space: normal;
}
.other {
  background: var(--surface);
}
</style>
