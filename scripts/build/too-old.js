// What a browser that is too old gets in place of a blank page. These snippets run there, so they are ES5.

/** Of all that the elements use, custom states came last to each browser. */
const IS_NEW_ENOUGH = 'window.CSS&&CSS.supports("selector(:state(a))")&&Map.groupBy';

const MESSAGE =
  'This browser is too old for blunt-trauma. Update it, or use Safari 17.4 (iOS 17.4), Chrome 125, Firefox 126 or later.';

/** Says so once, before the first element that a selector finds. */
const messageBefore = (selector) =>
  `(function(){function say(){var at=document.querySelector("${selector}");` +
  `if(at&&!document.getElementById("blunt-trauma-too-old"))` +
  `at.insertAdjacentHTML("beforebegin",'<p id="blunt-trauma-too-old" role="alert">${MESSAGE}</p>')}` +
  `document.readyState=="loading"?document.addEventListener("DOMContentLoaded",say):say()})()`;

const ELEMENTS = 'damage-monitor,armor-picker,called-shot-calc,combat-scene,[data-blunt-trauma]';

/** A classic script that runs only where it can. The function keeps its "use strict" in force. */
export const unlessTooOld = (script) =>
  `if(${IS_NEW_ENOUGH})(function(){${script}\n})();else ${messageBefore(ELEMENTS)};`;

/** A page of the site, with a script of its own for the message, since the oldest browsers cannot parse the others. */
export const withTooOldMessage = (page) =>
  page.replace('</title>', () => `</title><script>if(!(${IS_NEW_ENOUGH}))${messageBefore('main')}</script>`);
