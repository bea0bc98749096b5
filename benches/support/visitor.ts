import { test as base, type Page } from "../../tests/e2e/support/index.ts";

type Visit = <T>(act: (page: Page) => Promise<T>) => Promise<T>;

/** The tests' `test`, with `newVisitor`: it runs something on a page that has no history, storage or warm code. */
export const test = base.extend<{ newVisitor: Visit }>({
  newVisitor: ({ browser }, use) =>
    use(async (act) => {
      const page = await browser.newPage();
      return act(page).finally(() => page.close());
    }),
});
