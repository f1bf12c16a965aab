import * as z from "zod/mini";
import { fingerprint } from "../../grading/fingerprint.ts";
import { InputError } from "../../text/input-error.ts";
import { t } from "../../text/translate.ts";
import type { Gradebook } from "../formats/gradebook.ts";
import { type OwnTests, type SentExercise, testsSchema } from "../formats/sent-exercise.ts";
import type { Scheme } from "../marking.ts";
import { ownSuiteHash, PRIVATE_FILE, specOfSent, suiteOf } from "./sent.ts";

export function testsIn(source: string): OwnTests | undefined {
  try {
    return z.safeParse(testsSchema, JSON.parse(source)).data;
  } catch {
    return undefined;
  }
}

/** What a teacher's own exercise is marked with. Without its private tests, it is not marked at all. */
export function ownScheme(
  sent: SentExercise,
  privateSuites: Gradebook["privateSuites"],
  wayOut: string,
): Scheme {
  const [spec, suiteHash, kept] = [specOfSent(sent), ownSuiteHash(sent), privateSuites[sent.id]];
  const privateHash = kept && fingerprint(kept.source);
  if (!sent.privateFile) return { spec, suiteHash, privateHash };
  const tests = kept?.file === sent.privateFile ? testsIn(kept.source) : undefined;
  if (!tests) {
    const cause = t("“{title}” has private tests, which an assignment's link or file does not hold.", {
      title: sent.title,
    });
    throw new InputError(`${cause} ${wayOut}`);
  }
  return {
    spec: { ...spec, suites: [...spec.suites, suiteOf(tests, PRIVATE_FILE)] },
    suiteHash,
    privateHash,
  };
}
