import { startPython } from "../../languages/python/interpreter.ts";
import { LIMITS } from "../limits.ts";
import { ingredientsOf } from "./python-ingredients.ts";
import { type Arrival, serve } from "./serve.ts";

export default function arrive(arrival: Arrival): Promise<void> {
  return serve(arrival.port, () => {
    const { ingredients, snapshot } = ingredientsOf(arrival);
    return startPython(ingredients, snapshot, LIMITS.memoryBytes);
  });
}
