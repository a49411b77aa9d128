// Starts the page. When hosted, it is usable while the engine, which is most of the download, is still on its way.

import { startAddress } from "./app/address.js";
import { startFiles } from "./app/files.js";
import { startKeys } from "./app/keys.js";
import { PLACES, startPlaces } from "./app/places.js";
import { goTo } from "./core/here.js";
import { connectEngine } from "./core/reading.js";
import { engineUnderWay, loadEngine } from "./engine/load.js";
import { startMake } from "./make/make.js";
import { startCard } from "./panels/card.js";
import { startCorners } from "./panels/corners.js";
import { startEditorTools } from "./panels/editor-tools.js";
import { startGestures } from "./panels/gestures.js";
import { startMoveList } from "./panels/move-list.js";
import { startPager } from "./panels/pager.js";
import { startPrompt } from "./panels/prompt.js";
import { startRecent } from "./panels/recent.js";
import { startSettings } from "./panels/settings.js";
import { startStage } from "./panels/stage.js";
import { startTextBox } from "./panels/text-box.js";
import { startZoom } from "./panels/zoom.js";
import { startPicker } from "./play/picker.js";
import { adoptOldGames } from "./play/play.js";
import { startCheck } from "./solver/check.js";
import { startExamples } from "./solver/examples.js";
import { solver } from "./solver/solver.js";
import { restoreAndAutosave } from "./storage/saving.js";
import { byId, fill, setText, setVisible } from "./ui/dom.js";
import { guardPresses } from "./ui/presses.js";

function start() {
  loadEngine((value, max) => fill(byId("loading-bar"), { value, max }))
    .then(connectEngine, (fault) => {
      setText("failure", fault.message);
      setVisible("failure", true);
    })
    .finally(() => setVisible("loading", false));

  // Each place opens on what this tab or the last visit had there, unless the address says otherwise.
  adoptOldGames(solver.purpose.shelf);
  const { links, wasIn = solver.name } = restoreAndAutosave(Object.values(PLACES));
  goTo(PLACES[wasIn]);
  startAddress(links[wasIn]);

  startPlaces();
  startKeys();
  startFiles();
  guardPresses();

  startStage();
  startZoom();
  startPager();
  startGestures();
  startCorners();
  startPrompt();
  startEditorTools();
  startCard();
  startMoveList();
  startTextBox();
  startSettings();
  startRecent();

  startExamples();
  startCheck();
  startPicker();
  startMake();

  byId("app").inert = false;
}

byId("unbuilt").remove();
engineUnderWay().then(start);
