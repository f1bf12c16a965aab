/** Each colour token, in the light theme and in the dark. */
export type Palette = Record<string, [light: string, dark: string]>;

const FELT_GREEN = "#1d6845";
const AA = 4.6;

const COLOURS = {
  paper: ["#f8f3e7", "#141917"],
  surface: ["#fffdf8", "#1c2320"],
  sunken: ["#efe8d6", "#0f1311"],
  ink: ["#26231c", "#ebe7da"],
  muted: ["#5c5648", "#a6b0a7"],
  line: ["#ddd3bb", "#313b36"],
  "line-strong": ["#8a816b", "#75837a"],
  frame: ["#57534a", "#55625a"],
  good: ["#1a6338", "#86d9a2"],
  "good-soft": ["#e0efdc", "#173022"],
  bad: ["#a32c22", "#ffa597"],
  "bad-soft": ["#fae5dd", "#38201c"],
  warn: ["#7a5000", "#edc670"],
  "warn-soft": ["#faedc6", "#322a14"],
  "code-paper": ["#fffdf8", "#1c2320"],
  "code-keyword": ["#9c2f5b", "#f29bbd"],
  "code-string": ["#22693c", "#9bd6a3"],
  "code-number": ["#964605", "#f0b673"],
  "code-function": ["#1f58a3", "#92c1f5"],
  "code-comment": ["#676153", "#9fab9f"],
} satisfies Palette;

function channels(colour: string): number[] {
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}

function mix(from: string, to: string, share: number): string {
  const ends = channels(to);
  const mixed = channels(from).map((start, index) =>
    Math.round(start + ((ends[index] ?? 0) - start) * share),
  );
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour)
    .map((channel) => channel / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const levels = [luminance(one), luminance(other)];
  return (Math.max(...levels) + 0.05) / (Math.min(...levels) + 0.05);
}

/** The first colour on the way from `colour` to `end` that stands out enough from every background. */
function readable(colour: string, end: string, backgrounds: string[], ratio = AA): string {
  for (let share = 0; share < 1; share += 0.02) {
    const candidate = mix(colour, end, share);
    if (backgrounds.every((background) => contrast(candidate, background) >= ratio)) return candidate;
  }
  return end;
}

/** The same hue at full brightness. */
function brightened(colour: string): string {
  const scale = 215 / Math.max(...channels(colour), 1);
  const levels = channels(colour).map((channel) =>
    Math.round(channel * scale)
      .toString(16)
      .padStart(2, "0"),
  );
  return `#${levels.join("")}`;
}

/** A course may choose any accent: it is darkened or lightened until text in it can be read. */
export function paletteOf(accent = FELT_GREEN): Palette {
  const { surface, sunken, paper } = COLOURS as Record<keyof typeof COLOURS, [string, string]>;
  const felt = readable(accent, "#000000", [surface[0]], 6.5);
  const soft: [string, string] = [
    mix(paper[0], mix(felt, brightened(accent), 0.3), 0.13),
    mix(paper[1], felt, 0.3),
  ];
  const glow = mix(brightened(accent), "#d8d8c8", 0.4);
  return {
    ...(COLOURS as Palette),
    accent: [
      readable(felt, "#000000", [sunken[0], soft[0]]),
      readable(glow, "#ffffff", [surface[1], soft[1]], 6),
    ],
    "accent-soft": soft,
    "on-accent": [surface[0], sunken[1]],
    felt: [felt, mix(felt, paper[1], 0.4)],
    "on-felt": [surface[0], surface[0]],
  };
}

export function paletteCss(accent?: string): string {
  const tokens = Object.entries(paletteOf(accent));
  const theme = (index: 0 | 1, scheme: string) =>
    `color-scheme:${scheme};${tokens.map(([name, pair]) => `--${name}:${pair[index]}`).join(";")}`;
  return `:root{${theme(0, "light")}}
    @media screen{:root[data-theme=dark]{${theme(1, "dark")}}}
    @media screen and (prefers-color-scheme:dark){:root:not([data-theme=light]){${theme(1, "dark")}}}`;
}
