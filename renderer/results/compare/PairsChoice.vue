<script setup lang="ts">
import { PAIR_FAMILIES, type PairFamily } from '#core/report/comparison/pair-family'
import ChoiceField from '../../components/ChoiceField.vue'

const CHOICES = Object.entries(PAIR_FAMILIES).map(([value, label]) => ({ value: value as PairFamily, label }))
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
