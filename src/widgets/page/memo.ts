import { Component, type ComponentChildren, type ComponentClass, h } from "preact";

/**
 * A component that its parent draws again only with other props, or when `same` says that they differ. Preact's own
 * comes with `preact/compat`, which changes the events of every form on the page.
 */
export function memo<Props extends object>(
  View: (props: Props) => ComponentChildren,
  same: (before: Props, now: Props) => boolean = sameFields,
): ComponentClass<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(props: Props): boolean {
      return !same(this.props, props);
    }

    override render(): ComponentChildren {
      return h(View, this.props);
    }
  };
}

/** Whether two objects, or two arrays, hold the very same values. */
export function sameFields<T extends object>(a: T, b: T): boolean {
  const names = Object.keys(a) as (keyof T)[];
  return names.length === Object.keys(b).length && names.every((name) => a[name] === b[name]);
}
