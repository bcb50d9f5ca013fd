import { render } from "preact";
import { App } from "./shell/app.tsx";
import { prepareLanguage } from "./shell/preferences.ts";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/widgets.css";

void prepareLanguage().then(() => render(<App />, document.getElementById("page") ?? document.body));
