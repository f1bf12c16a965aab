import type { ReplyBody } from "../../classroom/live/replies.ts";
import type { RequestTo, ROUTES, RouteName } from "../../classroom/live/routes.ts";
import type { Database } from "../data/database.ts";
import type { StudentRow } from "../data/schema.ts";
import type { Rates } from "../guards/rates.ts";
import type { Changes } from "../watch/changes.ts";

export interface Services {
  course: string;
  /** The students' address, once it is known. */
  address?: () => string | undefined;
  db: Database;
  changes: Changes;
  rates: Rates;
}

export interface Visit extends Services {
  now: number;
  session: string;
  /** The connection's end. */
  signal: AbortSignal;
}

export interface StudentVisit extends Visit {
  student: StudentRow;
}

type VisitTo<Name extends RouteName> = (typeof ROUTES)[Name]["who"] extends "student" ? StudentVisit : Visit;

/**
 * It runs in a transaction. One that must wait first is async, writes nothing, and gives its second half, which has
 * a transaction of its own and runs only if the token still stands.
 */
export type Handler<Name extends RouteName> = (
  visit: VisitTo<Name>,
  request: RequestTo<Name>,
) => ReplyBody<Name> | Promise<(visit: VisitTo<Name>) => ReplyBody<Name>>;
