import 'blunt-trauma/damage-monitor';

const monitor = document.createElement('damage-monitor');
monitor.character = { body: 4, armor: ['light-mesh'] };
monitor.apply({ type: 'hit', location: 'torso', amount: 5, source: 'edged' });
// @ts-expect-error -- there is no such action
monitor.apply({ type: 'tickle' });
// @ts-expect-error -- the condition is derived
monitor.condition = { ...monitor.condition };

monitor.addEventListener('character-change', ({ detail }) => detail.steps[0]?.code.length);
document.addEventListener('status-change', ({ detail }) => {
  detail.to satisfies 'ok' | 'unconscious' | 'dead';
  // @ts-expect-error -- a status is no number
  detail.from satisfies number;
});
