import { describe } from 'node:test';
import { playsInAnApp } from './app.js';

describe('Vue', () => {
  playsInAnApp('vue', { checker: ['node_modules/vue-tsc/bin/vue-tsc.js'], mistakes: 'Mistakes.vue' });
});
