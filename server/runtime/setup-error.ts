/** A problem that the operator can mend. Its message says how. */
export class SetupError extends Error {}
