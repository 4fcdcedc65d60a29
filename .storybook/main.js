import { resolve } from 'node:path';

/** A recipe imports the package as an app would, and gets the same source as the other stories. */
const alias = {
  'blunt-trauma/damage-monitor': resolve('src/embed/damage-monitor.ts'),
  'blunt-trauma/react': resolve('types/empty.js'),
};

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.js'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (config) => ({ ...config, resolve: { ...config.resolve, alias } }),
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
};
