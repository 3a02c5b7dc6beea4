import { Check, ChevronRight, Ellipsis } from 'lucide-react';
import { createContext, memo, use, type ReactNode } from 'react';
import {
  Menu as AriaMenu,
  Button,
  MenuItem,
  MenuSection,
  MenuTrigger,
  Popover,
  SubmenuTrigger,
} from 'react-aria-components';
import { sayError } from '../../state/session';
import { onPhone } from '../context';

interface MenuProps {
  label: string;
  /** What the button shows in place of three dots. */
  face?: ReactNode;
  outlined?: boolean;
  children: ReactNode;
}

const Items = createContext<ReactNode>(undefined);

function OpenMenu(): ReactNode {
  return <AriaMenu>{use(Items)}</AriaMenu>;
}

/** Memoised, and given the items by context, so that a closed menu costs its card nothing to render. */
const Trigger = memo(function Trigger({ label, face, outlined }: Omit<MenuProps, 'children'>): ReactNode {
  return (
    <MenuTrigger>
      <Button className={`button ${outlined ? '' : face ? 'plain' : 'icon'}`} aria-label={label}>
        {face ?? <Ellipsis />}
      </Button>
      <Popover className="popover" offset={4}>
        <OpenMenu />
      </Popover>
    </MenuTrigger>
  );
});

export function Menu({ children, ...trigger }: MenuProps): ReactNode {
  return (
    <Items value={children}>
      <Trigger {...trigger} />
    </Items>
  );
}

export function Action({ text, run }: { text: string; run(): unknown }): ReactNode {
  return (
    <MenuItem className="menu-item" textValue={text} onAction={() => void (async () => run())().catch(sayError)}>
      <span>{text}</span>
    </MenuItem>
  );
}

export interface Toggle {
  text: string;
  on: boolean;
  toggle(): void;
}

export function Toggles({ label, items }: { label: string; items: Toggle[] }): ReactNode {
  return (
    <MenuSection
      aria-label={label}
      selectionMode="multiple"
      selectedKeys={items.filter(({ on }) => on).map(({ text }) => text)}
      shouldCloseOnSelect
    >
      {items.map(({ text, toggle }) => (
        <MenuItem key={text} id={text} className="menu-item" textValue={text} onAction={toggle}>
          <Check />
          <span>{text}</span>
        </MenuItem>
      ))}
    </MenuSection>
  );
}

export function Submenu({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <SubmenuTrigger>
      <MenuItem className="menu-item" textValue={text}>
        <span>{text}</span>
        <ChevronRight />
      </MenuItem>
      {/* A phone has no room at the side. */}
      <Popover className="popover" offset={4} placement={onPhone() ? 'bottom start' : undefined}>
        <AriaMenu>{children}</AriaMenu>
      </Popover>
    </SubmenuTrigger>
  );
}
