/** Strokes on a 24-unit grid. */
export const ICONS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M8.5 5v14M15.5 5v14',
  up: 'M12 19V5M6 11l6-6 6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  left: 'M19 12H5M11 6l-6 6 6 6',
  right: 'M5 12h14M13 6l6 6-6 6',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  first: 'M6 5v14M18 5l-7 7 7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4.5 4.5L19 7',
  more: 'M5 11.4a.6.6 0 1 0 .01 0M12 11.4a.6.6 0 1 0 .01 0M19 11.4a.6.6 0 1 0 .01 0',
  plus: 'M12 5v14M5 12h14',
  trophy: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.3 5M17 6h3c0 3-1 4.5-3.3 5M12 14v6M8 20h8',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4',
  sliders: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
  folder: 'M3.5 6h6l2 2.5h9V19h-17z',
  info: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 11v5.5M12 7.5v.2',
  help: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.7v.2',
  power: 'M12 3.5V12M7 6.5a8 8 0 1 0 10 0',
  home: 'M4 11l8-7 8 7M6 9.5V20h12V9.5',
  again: 'M19.5 12a7.5 7.5 0 1 1-2.4-5.5M18 3v4.5h-4.5',
  undo: 'M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11',
  redo: 'M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13',
  board: 'M4 4h16v16H4zM12 4v16M4 12h16',
  rewind: 'M11 6l-7 6 7 6zM20 6l-7 6 7 6z',
  flag: 'M6 21V4M6 5h12l-2.5 4 2.5 4H6',
  eye: 'M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z',
  export: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  save: 'M12 4v11M8 11l4 4 4-4M5 15v5h14v-5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  pencil: 'M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM14 6.5l3.5 3.5',
  bin: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  bulb: 'M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  search: 'M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5L20 20',
  flame:
    'M12 21c-4 0-6.5-2.6-6.5-6 0-4.5 5-6 5.5-12 4 2.5 4.5 6 4 8.5 1-.3 1.7-1 2-2 1 1.5 1.5 3.3 1.5 5.5 0 3.4-2.5 6-6.5 6z',
  warning: 'M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.2',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1L7.6 14 3 9.6l6.3-.8z',
  mouse: 'M6.5 9a5.5 5.5 0 0 1 11 0v6a5.5 5.5 0 0 1-11 0zM12 3.5v7M6.5 10.5h11',
  keyboard: 'M2.5 6h19v12h-19zM6.5 10h.2M10 10h.2M13.8 10h.2M17.3 10h.2M8 14.2h8',
  gamepad: 'M7.5 6.5h9c4 0 5 5 5 9 0 3-3 3.5-5.5 0H8c-2.5 3.5-5.5 3-5.5 0 0-4 1-9 5-9zM8 9.5v3M6.5 11h3M16 11h.2',
  circle: 'M12 19a7 7 0 1 0 0-14 7 7 0 0 0 0 14z',
  square: 'M6 6h12v12H6z',
  triangle: 'M12 4.5l7.5 13h-15z',
  people:
    'M9 11a3.2 3.2 0 1 0 0-6.4A3.2 3.2 0 0 0 9 11zM3 19.5c0-3.5 2.5-5.5 6-5.5s6 2 6 5.5M15.5 5a3 3 0 0 1 0 5.8M18 14.5c2 .8 3 2.5 3 5',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  podium: 'M9 20V6h6v14M3 20v-9h6M15 14h6v6H3',
  list: 'M9 7h11M9 12h11M9 17h11M4.5 7h.2M4.5 12h.2M4.5 17h.2',
  comma: 'M12 15a1.5 1.5 0 1 1 1.5-1.5c0 3-.8 5.5-3 7',
  period: 'M12 18a1.4 1.4 0 1 0 0-2.8 1.4 1.4 0 0 0 0 2.8z',
  backspace: 'M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name, filled }: { name: IconName; filled?: boolean }) {
  return (
    <svg class={filled || name === 'play' ? 'icon filled' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
