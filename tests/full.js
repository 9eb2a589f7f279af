// A test whose title ends in "@full" runs only in `npm test -- --full`: it is slow, or it varies one that always runs.

export const isFull = Boolean(process.env.SLIDELAB_FULL);

/** The end of a title in a family of tests, of which a sample always runs. */
export const fullUnless = (isSampled) => (isSampled ? "" : " @full");
