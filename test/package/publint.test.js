import assert from 'node:assert/strict';
import { it } from 'node:test';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';

it('passes publint without a warning', async () => {
  const { messages, pkg } = await publint({ level: 'warning', pack: 'npm' });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg)),
    [],
  );
});
