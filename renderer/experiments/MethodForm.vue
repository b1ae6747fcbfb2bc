<script setup lang="ts">
import ArrowUp from '@vicons/tabler/es/ArrowUp'
import X from '@vicons/tabler/es/X'
import { NButton } from 'naive-ui'
import { ref } from 'vue'
import type { Method, Step } from '#core/experiment/preset/types'
import { learnerOf, usualName } from '#core/experiment/preset/steps'
import { LEARNERS } from '#core/methods/learners/catalogue'
import { SAMPLERS } from '#core/methods/samplers/catalogue'
import IconButton from '../components/IconButton.vue'
import TextField from '../components/TextField.vue'
import { hasAutomaticName, withPipeline, withUniqueName } from './method-names'
import { movedUp, newStep } from './methods'
import { methodItems } from './picker'
import PickerDialog from './PickerDialog.vue'
import { usePresets } from './presets'
import SelectionForm from './SelectionForm.vue'
import StepForm from './StepForm.vue'
import { variationsAt } from './variations'

const SAMPLER_ITEMS = methodItems(SAMPLERS)

const { others } = defineProps<{ others: Method[] }>()
const method = defineModel<Method>({ required: true })
const presets = usePresets()
const isAddingSampler = ref(false)

function change(changes: Partial<Method>): void {
  method.value = withPipeline(method.value, changes, { builtIn: presets.builtInMethods, others })
}

function nameAutomatically(): void {
  method.value = withUniqueName({ ...method.value, name: usualName(method.value) }, others)
}

function setSamplers(samplers: Step[]): void {
  change({ samplers })
}
</script>

<template>
  <div class="method-form">
    <div class="name">
      <TextField
        label="Name in tables"
        :problem="method.name.trim() ? undefined : 'Must not be empty.'"
        :model-value="method.name"
        @update:model-value="method = { ...method, name: $event }"
      />
      <NButton
        v-if="!hasAutomaticName(method, presets.builtInMethods)"
        size="small"
        title="An automatic name follows the samplers and the learner."
        @click="nameAutomatically"
      >
        Name automatically
      </NButton>
    </div>
    <StepForm
      v-for="(sampler, index) in method.samplers"
      :key="index"
      :label="method.samplers.length > 1 ? `Sampler ${index + 1}` : 'Sampler'"
      :catalogue="SAMPLERS"
      :variations="variationsAt(method, index)"
      :model-value="sampler"
      @update:model-value="setSamplers(method.samplers.with(index, $event))"
    >
      <IconButton
        v-if="index > 0"
        label="Apply this sampler earlier"
        :icon="ArrowUp"
        @click="setSamplers(movedUp(method.samplers, index))"
      />
      <IconButton
        label="Remove this sampler"
        :icon="X"
        @click="setSamplers(method.samplers.toSpliced(index, 1))"
      />
    </StepForm>
    <div v-if="!learnerOf(method.learner).decidesForItself" class="panel-title">
      <NButton size="small" dashed @click="isAddingSampler = true"> Add a sampler </NButton>
      <span class="field-note">Samplers change the training rows only, inside each fold.</span>
    </div>
    <StepForm
      label="Learner"
      :catalogue="LEARNERS"
      :variations="variationsAt(method, method.samplers.length)"
      :model-value="method.learner"
      @update:model-value="change({ learner: $event })"
    />
    <SelectionForm :method="method" @change="change" />
    <PickerDialog
      v-if="isAddingSampler"
      title="Choose a sampler"
      :items="SAMPLER_ITEMS"
      @pick="setSamplers([...method.samplers, newStep($event)])"
      @close="isAddingSampler = false"
    />
  </div>
</template>

<style scoped>
.method-form {
  display: grid;
  gap: 10px;
  padding: 4px 0 14px;
}
.name {
  display: flex;
  gap: 10px;
}
.name > .field {
  flex: 1;
}
.name > button {
  margin-top: 20px;
}
</style>
