import { css } from 'lit';

/** The scales and colours. Sizes are in em or px, never rem, so that the page's root size changes nothing. */
export const tokenStyles = css`
  @layer card {
    .card {
      --text-xs: 0.76em;
      --text-s: 0.87em;
      --text-l: 1.25em;
      --text-xl: 1.75em;
      --text-xxl: 2.5em;
      --space-1: 0.25em;
      --space-2: 0.5em;
      --space-3: 0.75em;
      --space-4: 1em;
      --space-5: 1.5em;
      --radius: calc(var(--blunt-radius, 14px) / 2);
      --condensed:
        'Avenir Next Condensed', Bahnschrift, 'Roboto Condensed', sans-serif-condensed, 'Arial Narrow',
        'Liberation Sans Narrow', system-ui, sans-serif;
      --display: var(--blunt-heading-font, var(--blunt-font, var(--condensed)));
      /* For font-size-adjust. Text that has only so much room takes the same width in any font. */
      --display-fit: ch-width 0.52;
      --text-fit: ch-width 0.55;

      --paper: var(--blunt-paper, #fff);
      --ink: var(--blunt-ink, #191b21);
      --accent: var(--blunt-accent, #934a00);
      --armor: var(--blunt-accent, #2f5d84);
      --wound: var(--blunt-wound, #bd162c);
      --bruise: var(--blunt-bruise, #6736b8);
      --ok: var(--blunt-ok, #1c6b41);
      --side-0: var(--blunt-accent, #1d56b3);
      --side-1: #4a6410;
      --side-2: #a12469;
      --side-3: #0a6670;
      --side-4: #7a4e2a;
      --side-5: #4c4f8a;
      --piece: color-mix(in srgb, #fff 60%, var(--paper));
      --plate: var(--ink);
      --on-plate: var(--paper);
      --shade: rgb(20 22 34 / 0.16);

      --accent-fill: var(--blunt-accent, #ffb224);
      /* This has a value only where a theme sets the accent, which is then a colour to write on in the paper's. */
      --on-themed-accent: color-mix(in srgb, var(--blunt-accent) 0%, var(--paper));
      --on-accent: var(--on-themed-accent, #201400);
      --choice: var(--blunt-accent, var(--ink));
      --soft: color-mix(in srgb, var(--ink) 74%, var(--paper));
      --edge: color-mix(in srgb, var(--ink) 54%, var(--paper));
      --rule: color-mix(in srgb, var(--ink) 14%, var(--paper));
      --wash: color-mix(in srgb, var(--ink) 4.5%, var(--paper));
      --tone: color-mix(in srgb, var(--ink) 8%, transparent);
      --lift: 0 0 0 1px var(--rule), 0 2px 0 var(--rule), 0 3px 8px var(--shade);
      --side: var(--soft);
      --side-shape: inset(0 round 22%);
    }
    [data-dark] .card:not(.light),
    .card.dark {
      --paper: var(--blunt-paper, #181a20);
      --ink: var(--blunt-ink, #f1eee8);
      --accent: var(--blunt-accent, #ffbe4d);
      --armor: var(--blunt-accent, #93c1e6);
      --wound: var(--blunt-wound, #ff8a8f);
      --bruise: var(--blunt-bruise, #c3a4ff);
      --ok: var(--blunt-ok, #7ad6a0);
      --side-0: var(--blunt-accent, #86b6ff);
      --side-1: #b9d36c;
      --side-2: #f79ccb;
      --side-3: #6fd3dc;
      --side-4: #dcb28a;
      --side-5: #b7baf0;
      --piece: color-mix(in srgb, var(--ink) 8%, var(--paper));
      --plate: color-mix(in srgb, var(--ink) 13%, var(--paper));
      --on-plate: var(--ink);
      --shade: rgb(0 0 0 / 0.5);
    }
    /* A side has a shape as well as a colour. */
    [data-side='0'] {
      --side: var(--side-0);
      --side-shape: circle(50%);
    }
    [data-side='1'] {
      --side: var(--side-1);
      --side-shape: polygon(4% 0, 96% 0, 96% 70%, 50% 100%, 4% 70%);
    }
    [data-side='2'] {
      --side: var(--side-2);
      --side-shape: polygon(25% 4%, 75% 4%, 100% 50%, 75% 96%, 25% 96%, 0 50%);
    }
    [data-side='3'] {
      --side: var(--side-3);
      --side-shape: polygon(50% -8%, 108% 50%, 50% 108%, -8% 50%);
    }
    [data-side='4'] {
      --side: var(--side-4);
      --side-shape: polygon(50% 0, 100% 38%, 82% 100%, 18% 100%, 0 38%);
    }
    [data-side='5'] {
      --side: var(--side-5);
      --side-shape: polygon(4% 0, 96% 0, 96% 100%, 50% 82%, 4% 100%);
    }
  }
`;
