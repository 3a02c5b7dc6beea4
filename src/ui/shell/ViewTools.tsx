import { Minimize2, Moon, Presentation, SlidersHorizontal, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeView, useWork } from '../../state/work';
import { Button, IconButton } from '../controls/Button';
import { setTheme, useTheme } from '../styles/theme';

export function ViewTools({ showBuilder }: { showBuilder(): void }): ReactNode {
  const presenter = useWork(({ view }) => view.presenter);
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <div className="view-tools">
      <Button look="primary" className="when-folded model-button" onClick={showBuilder}>
        <SlidersHorizontal />
        Model
      </Button>
      <div className={presenter ? 'row' : 'row when-roomy'}>
        <IconButton label={`Use the ${other} theme`} onClick={() => setTheme(other)}>
          {other === 'dark' ? <Moon /> : <Sun />}
        </IconButton>
        <IconButton
          label={presenter ? 'Leave presenter mode' : 'Presenter mode'}
          onClick={() => changeView({ presenter: !presenter })}
        >
          {presenter ? <Minimize2 /> : <Presentation />}
        </IconButton>
      </div>
    </div>
  );
}
