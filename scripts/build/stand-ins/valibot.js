// Stands in for `valibot` in the classic script. The rules use nine of its functions and stop at the first
// issue, so here a schema is a function that gives its output or throws that issue.
function fail(input, message = '', expected) {
  throw { input, message, expected, path: [] };
}

function at(key, schema, input) {
  try {
    return schema(input);
  } catch (issue) {
    issue.path?.unshift({ key });
    throw issue;
  }
}

export const custom = (check, message) => (input) => (check(input) ? input : fail(input, message?.()));
export const unknown = () => (input) => input;
export const transform = (change) => change;
export const lazy = (pick) => (input) => pick(input)(input);
export const pipe =
  (...schemas) =>
  (input) =>
    schemas.reduce((value, schema) => schema(value), input);

export const array = (item) => (input) =>
  Array.isArray(input) ? [...input].map((each, index) => at(index, item, each)) : fail(input);

export const optional =
  (schema, fallback) =>
  (input = fallback) =>
    input === undefined ? input : schema(input);

export const strictObject = (entries) => (input) => {
  if (!input || typeof input !== 'object') fail(input);
  const output = {};
  for (const key in entries) {
    const value = at(key, entries[key], input[key]);
    if (value !== undefined || key in input) output[key] = value;
  }
  for (const key in input) if (!Object.hasOwn(entries, key)) at(key, () => fail(key, '', 'never'));
  return output;
};

export function safeParse(schema, input) {
  try {
    return { success: true, output: schema(input) };
  } catch (issue) {
    if (!issue.path) throw issue;
    return { issues: [issue] };
  }
}
