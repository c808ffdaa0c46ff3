/** The value that this share of the values does not exceed. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** 95% of a normal distribution lies within this many standard deviations. */
const Z_95 = 1.96;

/** An estimate with its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The median, with the interval that order statistics give, which assumes no distribution. */
export function median(values: readonly number[]): Estimate {
  const reach = Math.min(0.5, Z_95 / 2 / Math.sqrt(values.length));
  return {
    value: quantile(values, 0.5),
    low: quantile(values, 0.5 - reach),
    high: quantile(values, 0.5 + reach),
  };
}

/** The geometric mean of the ratios of paired, positive measurements. */
export function pairedRatio(values: readonly number[], baseline: readonly number[]): Estimate {
  const logs = values.map((value, index) => Math.log(value / baseline[index]));
  const centre = mean(logs);
  const error = Math.sqrt(
    mean(logs.map((log) => (log - centre) ** 2)) / Math.max(1, logs.length - 1),
  );
  return {
    value: Math.exp(centre),
    low: Math.exp(centre - Z_95 * error),
    high: Math.exp(centre + Z_95 * error),
  };
}
