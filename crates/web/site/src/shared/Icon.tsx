const PATHS = {
  back: "M15 6l-6 6 6 6",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  check: "M5 12.500l4.500 4.500L19 7.500",
  close: "M7 7l10 10M17 7L7 17",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  erase: "M9 5h12v14H9l-6-7zM12.500 9.500l5 5M17.500 9.500l-5 5",
  file: "M6 3h8l4 4v14H6zM9.500 12h5M9.500 16h5",
  forward: "M9 6l6 6-6 6",
  link: "M10 14l4-4M8.500 11l-3 3a3.200 3.200 0 0 0 4.500 4.500l3-3M15.500 13l3-3A3.200 3.200 0 0 0 14 5.500l-3 3",
  pause: "M8 6h1v12H8zM15 6h1v12h-1z",
  play: "M8 5.500v13l10.500-6.500z",
  restart: "M5 4v5h5M5.500 9A7.500 7.500 0 1 1 5 14.500",
  shuffle: "M3 7h4l9 10h5M3 17h4l2.500-2.800M21 7h-5l-2.500 2.800M18 4l3 3-3 3M18 14l3 3-3 3",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof PATHS;
  label: string;
  class?: string;
  onClick(): void;
}

export function IconButton({ icon, label, class: extra = "", onClick }: IconButtonProps) {
  return (
    <button type="button" class={`square ${extra}`} aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
