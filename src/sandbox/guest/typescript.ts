import { startTypeScript } from "../../languages/typescript/interpreter.ts";
import { type Arrival, serve } from "./serve.ts";

export default function arrive({ port }: Arrival): Promise<void> {
  return serve(port, startTypeScript);
}
