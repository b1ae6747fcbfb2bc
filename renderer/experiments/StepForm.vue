<!-- One sampler or learner: which it is, and its parameters. The slot holds its buttons. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { citationOf, type Declaration } from '#core/base/declaration'
import type { Step } from '#core/experiment/preset/types'
import ChoiceField from '../components/ChoiceField.vue'
import { newStep } from './methods'
import ParameterField from './ParameterField.vue'
import type { Variation } from './variations'
import VariedField from './VariedField.vue'

const props = defineProps<{
  label: string
  catalogue: readonly Declaration[]
  /** Its swept and tuned parameters, by name. */
  variations?: Record<string, Variation | undefined>
}>()
const step = defineModel<Step>({ required: true })

const choices = computed(() => props.catalogue.map((value) => ({ value, label: value.label })))
const declaration = computed(
  () => props.catalogue.find(({ id }) => id === step.value.id) ?? props.catalogue[0],
)
/** The parameter that has the focus explains itself, for those who do not hover. */
const focused = ref('')
const explained = computed(() => declaration.value.parameters[focused.value])
</script>

<template>
  <div role="group" class="field-group" :aria-label="`${label} settings`">
    <div class="heading">
      <ChoiceField
        :label="label"
        :choices="choices"
        :model-value="declaration"
        @update:model-value="step = newStep($event)"
      />
      <p class="field-note" :title="citationOf(declaration)">{{ declaration.summary }}</p>
      <slot />
    </div>
    <div class="field-grid">
      <template v-for="(parameter, key) in declaration.parameters" :key="`${step.id} ${key}`">
        <VariedField
          v-if="variations?.[key]"
          :label="parameter.label"
          :kind="variations[key].kind" />
        <ParameterField
          v-else
          :parameter="parameter"
          :model-value="step[key]"
          @update:model-value="step = { ...step, [key]: $event }"
          @focusin="focused = String(key)"
      /></template>
    </div>
    <p v-if="explained" class="field-note" aria-live="polite">
      <strong>{{ explained.label }}.</strong> {{ explained.help }}
    </p>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: end;
  gap: 10px;
}
.heading > :first-child {
  flex: 0 0 190px;
}
.heading p {
  flex: 1;
  line-height: 1.3;
}
</style>
