let hydrating = false;

/** Whether this render must match the server's HTML. */
export function isHydrating(): boolean {
  return hydrating;
}

export function whileHydrating(render: () => void): void {
  hydrating = true;
  try {
    render();
  } finally {
    hydrating = false;
  }
}
