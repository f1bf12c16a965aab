// The guest for a check with tests written in Python. It holds both languages, and a second Python for the tests.
import { pythonTestsOn } from "../../grading/python-tests/run-python-test.ts";
import { startTester } from "../../grading/python-tests/tester.ts";
import { enablePythonTests } from "../../grading/run-suite.ts";
import { startPython } from "../../languages/python/interpreter.ts";
import { startTypeScript } from "../../languages/typescript/interpreter.ts";
import { LIMITS } from "../limits.ts";
import { ingredientsOf } from "./python-ingredients.ts";
import { type Arrival, serve } from "./serve.ts";

/** The compiled modules of `tester/`, which the bundler puts here. */
declare const TESTER_BYTECODE: string;

export default function arrive(arrival: Arrival): Promise<void> {
  async function start() {
    const { ingredients, snapshot } = ingredientsOf(arrival);
    const [interpreter, tester] = await Promise.all([
      startPython(ingredients, snapshot, LIMITS.memoryBytes),
      startTester(ingredients, snapshot, LIMITS.memoryBytes / 4, TESTER_BYTECODE),
    ]);
    enablePythonTests(pythonTestsOn(tester));
    return interpreter;
  }
  return serve(arrival.port, start, startTypeScript);
}
