/** The scene. */
export const SCENE = {
  'bring-in': 'add, or replace namesakes',
  'empty-scene': 'nobody is in this scene yet.',
  standing: '{up} of {all} standing',
  cast: 'cast',
  copies: 'copies',
  'copy-of': 'copy of',
  'new-character': 'new character',
  'rest-everybody': 'rest everybody',
  scene: 'scene',
} as const;
