/** The canvas functions, which every program and cell can call. All but the last take an optional colour. */
export const CANVAS_SIGNATURES = [
  { name: "line", parameters: ["x1", "y1", "x2", "y2"] },
  { name: "circle", parameters: ["x", "y", "radius"] },
  { name: "rectangle", parameters: ["x", "y", "width", "height"] },
  { name: "label", parameters: ["x", "y", "text"] },
  { name: "clear_canvas", parameters: [] },
] as const;

/** These take a fill after their colour. */
export const FILLABLE = ["circle", "rectangle"];
