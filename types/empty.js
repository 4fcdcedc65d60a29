// What `blunt-trauma/react`, `/vue` and `/svelte` are at run time, since they hold only types.
export {};
