<script setup lang="ts">
import type { PairFamily } from '#core/report/comparison/pair-family'
import ChoiceField from '../../components/ChoiceField.vue'

const CHOICES: { value: PairFamily; label: string }[] = [
  { value: 'all', label: 'All pairs' },
  { value: 'leader', label: 'Pairs with the leader' },
  { value: 'control', label: 'Against the control' },
]
const family = defineModel<PairFamily>({ required: true })
</script>

<template>
  <ChoiceField v-model="family" class="pairs" label="Pairs to test" :choices="CHOICES" />
</template>

<style scoped>
.pairs {
  flex: none;
  width: 170px;
}
</style>
