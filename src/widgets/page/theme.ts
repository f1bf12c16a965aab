import { onRootSetting, setRootSetting } from "./root-setting.ts";

export type Theme = "light" | "dark";

const systemIsDark = () => matchMedia("(prefers-color-scheme: dark)");

export function isDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme === "dark" || (theme !== "light" && systemIsDark().matches);
}

export function setTheme(theme: Theme): void {
  setRootSetting("theme", theme);
}

export function onThemeChange(listener: (dark: boolean) => void): () => void {
  const notify = () => listener(isDark());
  const system = systemIsDark();
  const stop = onRootSetting("theme", notify);
  system.addEventListener("change", notify);
  return () => {
    stop();
    system.removeEventListener("change", notify);
  };
}
