/** An error that the operator can fix. Its message says how. */
export class SetupError extends Error {}
