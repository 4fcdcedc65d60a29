/** Libraries that the classic script replaces with the few lines of them that it uses. The tests run against both. */
export const STAND_INS = {
  lit: 'scripts/build/stand-ins/lit.js',
  valibot: 'scripts/build/stand-ins/valibot.js',
};
