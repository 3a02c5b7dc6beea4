import { create } from 'zustand';

type Theme = 'light' | 'dark';

const system = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = (): Theme => (system.matches ? 'dark' : 'light');

/** Follows the system until the user chooses, as for a projector. */
export const useTheme = create<Theme>(systemTheme);

export function setTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

setTheme(systemTheme());
system.addEventListener('change', () => setTheme(systemTheme()));
