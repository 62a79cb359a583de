// Loaded before the CLI, so that its clock is CLOCK_SHIFT_MS ahead. dbt's stays as it is.
const { now } = Date;
Date.now = () => now() + Number(process.env.CLOCK_SHIFT_MS);
