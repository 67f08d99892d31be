// Pyodide takes its time zone from `Date`. A verdict must not depend on where the student lives.

export function keepToUtc() {
  globalThis.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length > 1 ? [Date.UTC(...parts)] : parts));
    }

    getTimezoneOffset() {
      return 0;
    }
  };
  for (const part of ["FullYear", "Month", "Date", "Day", "Hours", "Minutes", "Seconds"]) {
    Date.prototype[`get${part}`] = Date.prototype[`getUTC${part}`];
  }
}
