import vue from '@vitejs/plugin-vue';

const TAGS = ['damage-monitor', 'armor-picker', 'called-shot-calc', 'combat-scene'];

export default {
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => TAGS.includes(tag) } } })],
};
