import { setTimeout as pause } from 'node:timers/promises';

/** Repeats `attempt` until it stops throwing, and throws its last failure when time runs out. */
export async function until(attempt, timeoutMs = 20_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(50);
    }
  }
}
