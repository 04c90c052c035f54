// Hears of the attributes that others set. `src/browser/element.rs` is the other end.
import { childData } from "./child-data.ts";

/** A change to the data inside the element is reported as one to an attribute of this name. */
const CHILD_DATA = "#data";

export class AttributeWatcher {
  private readonly unseen = new Set<string>();
  private childData?: string;
  // Records can be taken at any time, so `result` is current without a second list of attributes.
  private readonly observer = new MutationObserver((records) => {
    this.note(records);
    this.flush();
  });

  constructor(
    private readonly element: HTMLElement,
    private readonly onChange: (names: string[]) => void,
  ) {
    this.childData = childData(element);
    const inside = { subtree: true, childList: true, characterData: true };
    this.observer.observe(element, { attributes: true, ...inside });
  }

  read(name: string): string | null {
    return name === CHILD_DATA ? (this.childData ?? null) : this.element.getAttribute(name);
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
    for (const { attributeName, target } of records) {
      if (attributeName && target === this.element) this.unseen.add(attributeName);
      else if (this.childData !== (this.childData = childData(this.element)))
        this.unseen.add(CHILD_DATA);
    }
  }
}
