import { useEffect, useState, type RefObject } from 'react';

export interface Size {
  width: number;
  height: number;
}

export function sizeOf(element: Element): Size {
  return { width: element.clientWidth, height: element.clientHeight };
}

/** Follows the element's size, a frame behind. A new `occasion` brings a new report, even of the same size. */
export function useSize(element: RefObject<Element | null>, occasion?: unknown): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => setSize(sizeOf(target)));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [element, occasion]);
  return size;
}
