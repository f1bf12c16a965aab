const KEPT_FOR = 10_000;

/** Has a screen reader say `text`. Each is a new node, so the same words are said again. */
export function announce(text: string): void {
  const line = document.createElement("p");
  line.textContent = text;
  document.getElementById("announcements")?.append(line);
  setTimeout(() => line.remove(), KEPT_FOR);
}
