/** The scene. */
export const SCENE = {
  'bring-in': 'add, or replace namesakes',
  'empty-scene': 'nobody is in this scene yet.',
  standing: '{up} of {all} standing',
};
