import type { JSX } from "preact";
import { Route, Router, useLocation, useRoute } from "preact-iso/router";
import { Missing } from "../features/frame/Page";
import { useNavigation } from "../platform/navigation";
import { PAGES, type PageComponent } from "./pages";
import { Recovering } from "./Recovering";
import { Shell } from "./Shell";

const NoPage = (): JSX.Element => <Missing code="no_page" />;

/** Another table or player is another page, which keeps no state of the one before. */
function keyedById(Page: PageComponent): () => JSX.Element {
  return () => {
    const { id = "" } = useRoute().params;
    return <Page key={id} id={id} />;
  };
}

const ROUTES = [
  ...Object.entries(PAGES).map(([path, Page]) => (
    <Route key={path} path={path} component={keyedById(Page)} />
  )),
  <Route key="none" default component={NoPage} />,
];

/** The router throws on a broken escape, as in a link that was cut short. */
function canBeDecoded(path: string): boolean {
  try {
    return Boolean(decodeURIComponent(path));
  } catch {
    return false;
  }
}

export function App(): JSX.Element {
  useNavigation();
  const { path } = useLocation();
  return (
    <Shell>
      {canBeDecoded(path) ? <Router>{ROUTES}</Router> : <NoPage />}
      <Recovering />
    </Shell>
  );
}
