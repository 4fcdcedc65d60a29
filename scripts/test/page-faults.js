/** A list that fills with whatever goes wrong on a Playwright page: exceptions, logged errors and missing files. */
export function pageFaults(page) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    const { url } = message.location();
    if (message.type() === 'error' && !url.endsWith('/favicon.ico')) faults.push(`${message.text()} ${url}`);
  });
  return faults;
}
