/** The ways to leave a fight without going down. */
export const OUTS = ['captured', 'fled', 'surrendered'] as const;
export type Out = (typeof OUTS)[number];
