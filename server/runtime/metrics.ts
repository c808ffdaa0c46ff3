import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";

export class Metrics {
  readonly registry = new Registry();
  readonly #registers = [this.registry];

  readonly events = new Counter({
    name: "seedoku_events_total",
    help: "Events committed to rooms' logs.",
    registers: this.#registers,
  });
  readonly refusals = new Counter({
    name: "seedoku_refusals_total",
    help: "Commands refused.",
    labelNames: ["code"],
    registers: this.#registers,
  });
  readonly requests = new Counter({
    name: "seedoku_requests_total",
    help: "API requests answered.",
    labelNames: ["route", "status"],
    registers: this.#registers,
  });
  readonly errors = new Counter({
    name: "seedoku_errors_total",
    help: "Faults of the server or its database.",
    registers: this.#registers,
  });
  readonly commitSeconds = new Histogram({
    name: "seedoku_commit_seconds",
    help: "Time taken by a group commit.",
    buckets: [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1],
    registers: this.#registers,
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `seedoku_${name}`,
      help,
      registers: this.#registers,
      collect: () => gauge.set(read()),
    });
  }
}
