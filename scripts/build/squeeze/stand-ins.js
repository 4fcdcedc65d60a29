/** Libraries that the classic script replaces with the few lines of them that it uses. The tests run against both. */
export const STAND_INS = {
  lit: 'scripts/build/squeeze/lean-lit.js',
  valibot: 'scripts/build/squeeze/lean-valibot.js',
};
