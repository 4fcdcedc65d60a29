import { css } from 'lit';

export const pickerStyles = css`
  td small {
    display: block;
    white-space: nowrap;
  }
  [part='piece'] {
    align-items: center;
  }
`;
