// Hears of the attributes that others set. `src/browser/element.rs` is the other end.

export class AttributeWatcher {
  private readonly unseen = new Set<string>();
  // Records can be taken at any time, so `result` is current without a second list of attributes.
  private readonly observer = new MutationObserver((records) => {
    this.note(records);
    this.flush();
  });

  constructor(
    private readonly element: HTMLElement,
    private readonly onChange: (names: string[]) => void,
  ) {
    this.observer.observe(element, { attributes: true });
  }

  read(name: string): string | null {
    return this.element.getAttribute(name);
  }

  write(name: string, value: string | undefined): void {
    this.note(this.observer.takeRecords());
    if (value === undefined) this.element.removeAttribute(name);
    else this.element.setAttribute(name, value);
    this.observer.takeRecords();
    if (this.unseen.size > 0) queueMicrotask(this.flush.bind(this));
  }

  announce(key: string, value: string): void {
    this.element.dispatchEvent(
      new CustomEvent("change", { bubbles: true, detail: { key, value } }),
    );
  }

  flush(): void {
    this.note(this.observer.takeRecords());
    const names = [...this.unseen];
    this.unseen.clear();
    if (names.length > 0) this.onChange(names);
  }

  stop(): void {
    this.observer.disconnect();
  }

  private note(records: MutationRecord[]): void {
    for (const { attributeName } of records) this.unseen.add(attributeName ?? "");
  }
}
