<script setup lang="ts">
import type { Validation } from '#core/experiment/preset/types'
import { DUPLICATES, VALIDATION_PARAMETERS } from '#core/experiment/preset/validation'
import ChoiceField from '../components/ChoiceField.vue'
import { useDraft } from './draft'
import ParameterField from './ParameterField.vue'

const KINDS = [
  { value: 'stratified', label: 'Stratified cross-validation' },
  { value: 'holdout', label: 'Stratified hold-out' },
  { value: 'predefined', label: 'Partitions, test file or fold column' },
] as const
const COPIES = [
  { value: 'together', label: 'Stay in one fold' },
  { value: 'split', label: 'Split like other rows' },
] as const

const { folds, repeats, testShare, seed } = VALIDATION_PARAMETERS
const reseeded = {
  ...repeats,
  help: 'How often the same folds are run, each time with other seeds.',
}
const draft = useDraft()

function setKind(kind: Validation['kind']): void {
  const { repeats, duplicates } = draft.preset.validation
  const schemes: Record<Validation['kind'], Validation> = {
    stratified: { kind: 'stratified', folds: folds.default, repeats, duplicates },
    holdout: { kind: 'holdout', testShare: testShare.default, repeats, duplicates },
    predefined: { kind: 'predefined', repeats, duplicates },
  }
  draft.preset.validation = schemes[kind]
}
</script>

<template>
  <section class="panel validation" aria-label="Validation">
    <h2 class="panel-title">Validation</h2>
    <ChoiceField
      label="Scheme"
      :choices="KINDS"
      :model-value="draft.preset.validation.kind"
      @update:model-value="setKind"
    />
    <div class="numbers">
      <ParameterField
        v-if="draft.preset.validation.kind === 'holdout'"
        v-model="draft.preset.validation.testShare"
        :parameter="testShare"
      />
      <ParameterField
        v-else-if="draft.preset.validation.kind === 'stratified'"
        v-model="draft.preset.validation.folds"
        :parameter="folds"
      />
      <ParameterField
        v-model="draft.preset.validation.repeats"
        :parameter="draft.preset.validation.kind === 'predefined' ? reseeded : repeats"
      />
      <ParameterField v-model="draft.preset.seed" :parameter="seed" />
    </div>
    <ChoiceField
      v-model="draft.preset.validation.duplicates"
      :label="DUPLICATES.label"
      :title="DUPLICATES.help"
      :choices="COPIES"
    />
  </section>
</template>

<style scoped>
.validation {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding-top: 12px;
}
.numbers {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 10px;
}
</style>
