import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { digestOf } from './scripts/digest.js';
import { importDirection } from './scripts/import-direction.js';

export default defineConfig(
  globalIgnores(['dist/', 'storybook-static/', 'screenshots/']),
  js.configs.recommended,
  // The cache keeps a file's result until the file or its settings change, so these hold what else the result depends on.
  { settings: { rules: digestOf('package-lock.json', 'scripts/import-direction.js') } },
  { files: ['{src,site}/**/*.ts'], settings: { types: digestOf('src', 'site', 'tsconfig.json') } },
  {
    // Node code, parts of which run in a page through Playwright.
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['**/*.ts'],
    extends: [ts.configs.recommended, lit['flat/recommended'], wc['flat/recommended']],
  },
  {
    files: ['{src,site}/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // A getter gives the full form of what its setter takes in short.
      '@typescript-eslint/related-getter-setter-pairs': 'off',
      // Lit calls a template's event handlers with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
      // LitElement always has the lifecycle callbacks.
      'wc/guard-super-call': 'off',
    },
  },
  {
    files: ['**/*.ts'],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    // An element's class is merged with the interface that types the properties which `@attributes` gives it.
    files: ['src/elements/**/*.ts', 'src/scene/combat-scene/combat-scene.ts'],
    rules: {
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  {
    // A framework learns of our tags by an interface that is merged into its own.
    files: ['types/*.d.ts'],
    rules: {
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  {
    // Chai asserts with getters, as in `expect(box).to.exist`.
    files: ['test/**/*.ts'],
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  {
    // The compiler names a table that lacks a rule set, but not a comparison that takes it for another.
    files: ['{src,site}/**/*.ts'],
    ignores: ['**/{mekton,heavy-gear}/**', '**/{mekton,heavy-gear}*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(BinaryExpression, SwitchCase) > Literal[value=/^(mekton|heavy-gear)$/]',
          message: 'Look the rule set up in a table keyed by its id: `Record<RulesetId, …>`.',
        },
      ],
    },
  },
  {
    files: ['src/**'],
    plugins: { layout: { rules: { 'import-direction': importDirection } } },
    rules: { 'layout/import-direction': 'error' },
  },
);
