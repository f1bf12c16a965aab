import type { Change } from "../drawing/change.ts";
import type { AssertionsJob } from "../grading/assertions.ts";
import type { Progress, SuiteJob } from "../grading/run-suite.ts";
import type { DataFile, FileChange } from "../languages/data-files.ts";
import type { Helper, Program } from "../languages/program.ts";
import type { Study, StudyJob, TableJob } from "../tutor/study.ts";
import type { CallOptions, Cell, TraceRequest, Typed } from "./sandbox.ts";

/** What a host asks of a guest, one at a time. Everything here is JSON. */
export type Job =
  | ({ job: "check" } & SuiteJob)
  | { job: "session"; helpers: Helper[]; files?: DataFile[]; seed: number }
  /** `answers` were typed in an earlier attempt at this cell. */
  | { job: "cell"; cell: Cell; files: FileChange[]; answers: Typed[] }
  | { job: "open"; program: Program; seed: number; timeLimit: number }
  | ({ job: "call"; name: string; args: unknown[]; timeLimit: number } & CallOptions)
  | { job: "trace"; request: TraceRequest; answers: Typed[]; seed: number; timeLimit: number }
  | { job: "diagnose"; source: string }
  | { job: "usage"; source: string }
  | ({ job: "assertions" } & AssertionsJob)
  | ({ job: "study" } & StudyJob)
  | ({ job: "tabulate" } & TableJob)
  /** How slow the device is just now. */
  | { job: "pace" };

export type ToGuest = Job | { answer: Typed };

export type JobEvent =
  | Progress
  | { event: "output"; text: string }
  | { event: "cut" }
  | { event: "found"; found: Study }
  /** Without a shape, the canvas was cleared. */
  | { event: "draw"; shape?: Change }
  /** If the guest `waits`, it wants an answer. If not, the job must be run again with one. */
  | { event: "ask"; question: string; waits: boolean };

export type FromGuest =
  | JobEvent
  /** `slowness` is how many times slower this device is than the limits assume. */
  | { event: "ready"; slowness: number }
  /** Python's library has come, after the guest started; or the job has been halted for want of it. */
  | { event: "library"; here: boolean }
  | { event: "done"; value?: unknown; spent: boolean }
  | { event: "failed"; name: string; message: string };

/** A guest's worker or process, as a host sees it. */
export interface Connection {
  send(message: ToGuest): void;
  kill(): void;
  /** Where guests can die unnoticed: resolves once it is sure that this one has not. */
  confirm?(): Promise<void>;
  /** Where a guest starts without Python's library: sends it along. Rejects if it cannot be had, and may be tried again. */
  sendLibrary?(): Promise<void>;
}

/**
 * Why a guest is gone. `memory`: its program used too much. `silence`: what it ran in stopped answering, which
 * any program in there may have caused, or none. `fault`: our own failure, or something outside ended it.
 */
export type Death = "memory" | "silence" | "fault";

export interface Listener {
  onMessage(message: FromGuest): void;
  onDeath(cause: Death, detail?: string): void;
}
