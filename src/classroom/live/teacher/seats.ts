import { LIMITS } from "../limits.ts";
import type { Seat } from "../replies.ts";

/** A student is stuck after this many failed checks in a row, or this long after the first of them. */
const STUCK = { checks: 3, after: 5 * 60_000 };

export type SeatState = "help" | "stuck" | "passed" | "working" | "offline" | "signed-out";

export const isOnline = ({ signedIn, seenAt }: Seat, now: number) =>
  signedIn && seenAt !== undefined && now - seenAt < LIMITS.away;

/** When their run of failed checks began, if it now counts as being stuck. */
export function stuckSince({ presence }: Seat, now: number): number | undefined {
  const { failedChecks = 0, stuckSince: since } = presence ?? {};
  if (failedChecks === 0 || since === undefined) return undefined;
  return failedChecks >= STUCK.checks || now - since >= STUCK.after ? since : undefined;
}

/** `passed` is about `exercise`, or without one, about the exercise that the student is on. */
export function stateOf(seat: Seat, now: number, exercise?: string): SeatState {
  if (seat.helpAt !== undefined) return "help";
  if (!isOnline(seat, now)) return seat.signedIn ? "offline" : "signed-out";
  if (stuckSince(seat, now) !== undefined) return "stuck";
  const about = exercise ?? (seat.presence?.failedChecks ? undefined : seat.presence?.exercise);
  return about !== undefined && seat.passed.includes(about) ? "passed" : "working";
}

/** Whoever asked first comes first. A cut connection does not cost a student their place. */
export const helpQueue = (seats: Seat[]): Seat[] =>
  seats.filter(({ helpAt }) => helpAt !== undefined).sort((a, b) => (a.helpAt ?? 0) - (b.helpAt ?? 0));

/** Students who are here, and whose last checks of one exercise failed for one reason. */
export interface SharedProblem {
  key: string;
  exercise: string;
  /** As it was said to one of them. */
  title: string;
  seats: Seat[];
}

/** The largest group first. */
export function sharedProblems(seats: Seat[], now: number): SharedProblem[] {
  const problems = new Map<string, SharedProblem>();
  for (const seat of seats) {
    const { exercise, diagnosis, failedChecks } = seat.presence ?? {};
    if (!exercise || !diagnosis || !failedChecks || !isOnline(seat, now)) continue;
    const key = JSON.stringify([exercise, diagnosis.id]);
    const problem = problems.get(key) ?? { key, exercise, title: diagnosis.title, seats: [] };
    problem.seats.push(seat);
    problems.set(key, problem);
  }
  return [...problems.values()]
    .filter(({ seats }) => seats.length > 1)
    .sort((a, b) => b.seats.length - a.seats.length);
}
