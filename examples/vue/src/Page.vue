<script setup lang="ts">
import { shell } from 'bh-shell';
import { onUnmounted, shallowRef } from 'vue';

const state = shallowRef(shell.getState());
onUnmounted(shell.subscribe((next) => (state.value = next)));
</script>

<template>
  <h1>{{ $route.fullPath }}</h1>
  <p>Prices in {{ state.currency ?? 'the sale’s currency' }}</p>
  <bh-price :amount="8000" :amount-high="12000" currency="GBP" />
</template>
